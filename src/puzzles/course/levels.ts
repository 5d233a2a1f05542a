import { WALL } from '../../grid/map.ts';
import type { BuildPuzzle, Claim, PredictedAlgorithm, PredictPuzzle, Puzzle, WalkPuzzle } from '../puzzle.ts';
import { drawLevel } from './draw-level.ts';

/** The page has each level's title and text, in every language. */
const UNTITLED = { title: '', text: '' };
const SPARE_CELLS = 2;

function walk(drawing: string): WalkPuzzle {
  return { ...UNTITLED, kind: 'walk', map: drawLevel(drawing).map, fog: false };
}

function fogged(drawing: string): WalkPuzzle {
  return { ...walk(drawing), fog: true };
}

function predict(algorithm: PredictedAlgorithm, given: number, picks: number, drawing: string): PredictPuzzle {
  return { ...UNTITLED, kind: 'predict', map: drawLevel(drawing).map, algorithm, given, picks };
}

function build(claim: Claim, { paint = WALL, target = 0 }, drawing: string): BuildPuzzle {
  const { map, solution } = drawLevel(drawing);
  return { ...UNTITLED, kind: 'build', map, claim, target, paint, solution, budget: solution.length + SPARE_CELLS };
}

/** In the order of the course. Progress is saved by id, so a level that is redrawn takes a new one. */
// biome-ignore format: each drawing stays beside its id.
export const LEVELS = {
  firstSteps: walk(`
    ###########
    #.........#
    #.#######.#
    #..S..#..G#
    #####.#.###
    #.#...#...#
    #.#.#####.#
    #.........#
    ###########`),
  ripples: predict('bfs', 1, 10, `
    #...#..
    .......
    .#S...G
    .......
    #...#..`),
  threeFlags: walk(`
    #############
    #G..#.......#
    ###.#.#####.#
    #...#.#.G.#.#
    #.###.#.#.#.#
    #.#..S#.#...#
    #.#.#.#######
    #...#...#...#
    #.#####.#.#.#
    #.#.......#G#
    #############`),
  takingTurns: predict('bfs', 3, 11, `
    ...#...
    .#.#.#.
    .#S..#G
    .#.###.
    ##.....`),
  longWayRound: build('detour', { target: 26 }, `
    .........
    .#.#.###.
    S..#.....
    x###.####
    .....x..G
    .#######.
    .........`),

  wetFeet: walk(`
    ###########
    #...222...#
    #..23532..#
    #.2359532.#
    #S2599952G#
    #.2359532.#
    #..23532#.#
    #.#.222.#.#
    #.........#
    ###########`),
  cheapestFirst: predict('dijkstra', 1, 7, `
    ##...#.
    ##.#...
    23S5.2G
    .#2##3.
    ..2.2..`),
  theFord: walk(`
    #############
    #..2222222..#
    #.#2233322#.#
    #...35953...#
    #S..59995..G#
    #...29992...#
    #.#..595..#.#
    #.#...5...#.#
    #...#999#...#
    #############`),
  pavedRoad: walk(`
    #############
    #00000000000#
    #0###.#.###0#
    #0#.......#0#
    #0..#.#.#.#0#
    #.#.#.#.#.#0#
    #..S.......G#
    #.#.#.###.#.#
    #.0000000.#.#
    #.#######...#
    #############`),
  payDouble: build('bfsPaysDouble', { paint: 5 }, `
    ...#.#...
    .#.#.....
    S....xxxG
    .##.#.##.
    ....#....`),

  onlyTheGuess: predict('greedy', 1, 10, `
    .......
    .####..
    ....#..
    S...#.G
    ....#..
    ..###..
    .......`),
  foolGreedy: build('greedyIsFooled', {}, `
    .........
    ....###..
    ...x.....
    S.x.....G
    .....#...
    .....#...
    .....#...`),
  costPlusGuess: predict('astar', 1, 9, `
    ...2..
    .#.#..
    S.35.G
    .#2#..
    .....#`),
  intoTheFog: fogged(`
    #############
    #...........#
    #.#######.#.#
    #.......#.#.#
    #.###.#.#.#.#
    #..S....#.#G#
    #.###.#.###.#
    #.....#.#...#
    #.#######.###
    #.....3.....#
    #############`),
  noShortCut: build('astarExaminesAll', {}, `
    ......
    ..#.x.
    S...#G
    ..#..x
    ......`),

  throughThePortal: walk(`
    #############
    #q..#...#..p#
    ###.#.#.#.###
    #.....#.#...#
    #.#.#.#.###.#
    #.#S.p#...#.#
    #.#.#####.#.#
    #...#..q#...#
    #.#####.###.#
    #.........G.#
    #############`),
  fetchTheKey: walk(`
    #############
    #S....232...#
    #.##.23532#.#
    #.#..35953#.#
    #.#.#23532#a#
    #...#.232.###
    ##.##.....A.#
    #...#.###.#.#
    #.#...#...#.#
    #a#.#...###G#
    #############`),
  twiceOver: predict('bfs', 1, 14, `
    #######
    a.S.A.G
    ##.####
    ##.....
    #######`),
  worthTheJump: build('tilesPay', {}, `
    p..x.#p..
    .#.#.#.#.
    .#Sx.....
    .###.####
    .#...#G..
    .#.#.#.#.
    ...#.....`),
  wholeGarden: walk(`
    #############
    #S..>..232.a#
    #.###.23532.#
    #...#.35953##
    ###.#.23532p#
    #b..#..232###
    #.###A###...#
    #.<.......#B#
    #.###.###.#.#
    #p..5.#...#G#
    #############`),
} satisfies Record<string, Puzzle>;

export type LevelId = keyof typeof LEVELS;

export const LEVEL_IDS = Object.keys(LEVELS) as LevelId[];
export const LEVELS_PER_CHAPTER = 5;
