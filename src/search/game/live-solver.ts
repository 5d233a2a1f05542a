import { MeiroError } from '../../base/error.ts';
import { complete } from '../../base/task.ts';
import { badWeight, isCellValue } from '../../grid/from-rows.ts';
import type { GridMap, Point } from '../../grid/map.ts';
import { assertTiles } from '../../grid/validate.ts';
import { dijkstra } from '../algorithms/dijkstra.ts';
import { checkChoice, checkGoals, checkStart, checkSwitch, copyOfPoints } from '../arguments.ts';
import { type Algorithm, type Preparation, prepare, type RuleSupport } from '../core/algorithm.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import type { SearchLoop } from '../core/search-loop.ts';
import type { AlgorithmOptions } from '../core/settings.ts';
import { SortedSet } from '../core/sorted-set.ts';
import { withRules } from '../rules/with-rules.ts';
import {
  checkAlgorithm,
  listedPath,
  mapUnder,
  OPTION_NAMES,
  type Operation,
  type PathMaker,
  type Solver,
  type SolverOptions,
  solverFor,
  stepsOf,
} from '../solver.ts';
import { solverMessage } from '../solver-messages.ts';
import { checkCell, checkGoalCells, refuseRules } from './arguments.ts';
import { closestPlan, outOfWalls } from './closest.ts';
import { type Field, fieldOf } from './field.ts';
import { LiveGrid } from './live-grid.ts';
import { answerTo, type LiveResult, RunningQuery, type Searcher } from './query.ts';
import { type Reached, reachOf } from './reach.ts';
import { isShortTrip } from './short-trip.ts';
import { smoothOf } from './smooth.ts';
import { assertSliceable, prepareFlood, sparseLoop } from './sparse-loops.ts';

type Goals = Point | readonly Point[];

export interface GameOptions {
  /** Lead as near as can be to a goal that is blocked or cut off. A start or goal in a wall is then no error. */
  readonly closest?: boolean;
  /** `turns` gives only the ends and corners, and `smooth` cuts those that a clear line allows. Default `steps`. */
  readonly path?: 'steps' | 'turns' | 'smooth';
}

export interface LiveSolverOptions extends Omit<SolverOptions, 'path'>, GameOptions {}

/** A search that is run some operations at a time. After an edit it starts again. */
export interface SlicedSearch<Path = Point[], Id = string> {
  /** Performs at most this many operations. Gives the result, or null while unfinished. */
  run(operations: number): LiveResult<Path, Id> | null;
}

/** A solver whose map can be edited, with the queries that games ask. */
export interface LiveSolver<Path = Point[], Id = string> extends Omit<Solver<Path, Id>, 'solve'> {
  solve(start?: Point, goals?: Goals): LiveResult<Path, Id>;
  /** Gives a cell of the solver's map a weight or `WALL`. A tile does nothing while its cell is a wall. */
  set(at: Point, weight: number): void;
  field(goals?: Goals): Field;
  /** Each cell that costs at most `budget` to reach, cheapest first. */
  reach(start: Point, budget: number): Reached[];
  begin(start?: Point, goals?: Goals): SlicedSearch<Path, Id>;
}

/** The ways to run one algorithm on the map as it is now. */
interface Searches<Path> {
  solver(): Solver<Path>;
  preparation(): Preparation & { algorithm: Algorithm };
  reusedLoop(): SearchLoop;
  slicedLoop(): SearchLoop;
}

/** Calls `make` again only once the grid has been replaced. */
function perGrid<Made>(live: LiveGrid, make: (grid: SearchGrid) => Made): () => Made {
  let madeFor: SearchGrid | undefined;
  let made: Made;
  return () => {
    const grid = live.current();
    if (grid !== madeFor) [made, madeFor] = [make(grid), grid];
    return made;
  };
}

const LIVE_OPTION_NAMES = /* @__PURE__ */ OPTION_NAMES.concat('closest');

/** Tables are built from the tiles long after the solver is made, so it needs its own of those too. */
function copyOfGround(map: GridMap): GridMap {
  assertTiles(map);
  const { width, height, start, goals, rules } = map;
  const tiles = map.tiles?.map((tile) => ({ ...tile, at: copyOfPoints(tile.at) }));
  return { width, height, cells: map.cells.slice(), start, goals, rules, tiles };
}

/** `inPlace`, the map is not copied: it must not change while the solver is in use, and `set` would change it. */
export function liveSolverOn<Path>(
  given: GridMap,
  asked: LiveSolverOptions,
  pathOf: PathMaker<Path>,
  inPlace = false,
): LiveSolver<Path> {
  const options = asked as SolverOptions;
  const ruled = mapUnder(given, options, LIVE_OPTION_NAMES);
  const map = inPlace ? ruled : copyOfGround(ruled);
  const algorithm = withRules(checkAlgorithm(options.algorithm));
  const { closest = false } = asked;
  const support = algorithm.rules as RuleSupport;
  const tracers: RuleSupport['tracers'] = { steps: stepsOf, ...support.tracers, smooth: smoothOf };
  const live = new LiveGrid(map);
  const { countStart } = map.rules;
  const usualStart = copyOfPoints(options.start ?? map.start);
  const usualGoals = copyOfPoints(options.goal ?? options.goals ?? map.goals);
  const smooths = asked.path === 'smooth';
  if (checkSwitch('closest', closest)) refuseRules('closest', live.current(), ['visit']);
  if (smooths) refuseRules("path: 'smooth'", live.current(), ['knight', 'turnCost', 'breaks', 'diagonal']);

  const { heuristic, weight, order, flood: floods, path } = options;
  const tuning: AlgorithmOptions = { heuristic, weight, order, flood: floods };
  const searchesBy = (chosen: Algorithm): Searches<Path> => {
    const own = chosen === algorithm ? tuning : { order, flood: floods };
    const preparation = perGrid(live, (grid) => complete(prepare(grid, chosen, own)));
    return {
      solver: perGrid(live, (grid) => solverFor(map, { path }, pathOf, { ...support, tracers }, grid, preparation())),
      preparation,
      reusedLoop: perGrid(live, () => preparation().createLoop()),
      slicedLoop: () =>
        sparseLoop(
          live.current(),
          preparation(),
          Object.fromEntries(algorithm.options.map((name) => [name, tuning[name]])),
        ),
    };
  };
  const usual = searchesBy(algorithm);
  const short = algorithm.forShortTrips && !floods ? searchesBy(algorithm.forShortTrips) : null;
  const searchesFor = (start: Point, goals: Goals): Searches<Path> =>
    short && live.version > 0 && isShortTrip(live.current(), start, goals) ? short : usual;
  usual.preparation();
  const routeOf = tracers[checkChoice('path', asked.path ?? 'steps', Object.keys(tracers))];
  // Distances need none of the algorithm's tables, nor a map that it can handle.
  const cheapest = searchesBy(withRules(dijkstra));
  const flood = perGrid(live, prepareFlood);
  const reusedFlood = perGrid(live, () => flood().createLoop());
  const sparseFlood = (): SearchLoop => sparseLoop(live.current(), flood(), {});
  const reachFlood = perGrid(live, sparseFlood);

  const queryOf = (sliced: boolean, start: Point, goals: Goals): RunningQuery<Path> => {
    const grid = live.current();
    const { preparation, reusedLoop, slicedLoop } = searchesFor(start, goals);
    const searcher: Searcher = {
      grid,
      countStart,
      algorithm: preparation().algorithm.id,
      promise: preparation().promise,
      loop: sliced ? slicedLoop : reusedLoop,
      flood: sliced ? sparseFlood : reusedFlood,
      routeOf,
    };
    if (start === null) throw new MeiroError(solverMessage('noStart'));
    const plan = closest
      ? closestPlan(searcher, checkCell(grid, start), checkGoalCells(grid, goals))
      : answerTo(searcher, checkStart(grid, start), checkGoals(grid, goals));
    return new RunningQuery(searcher, plan, pathOf);
  };
  const solve = (start = usualStart as Point, goals: Goals = usualGoals): LiveResult<Path> =>
    closest
      ? (queryOf(false, start, goals).run(Infinity) as LiveResult<Path>)
      : searchesFor(start, goals).solver().solve(start, goals);

  const plainCost = (start: Point, goals: Goals): number => {
    const { solver, preparation } = searchesFor(start, goals);
    const lookUpCost = algorithm.leaps ? preparation().lookUpCost : undefined;
    if (!lookUpCost) return solver().cost(start, goals);
    const grid = live.current();
    return lookUpCost({
      sources: [checkStart(grid, start)],
      goals: new SortedSet(checkGoals(grid, goals)),
      countStart,
    });
  };

  /** For the methods that have no way of their own to lead near a wall. */
  const opened = <Ends extends Goals>(ends: Ends): Ends => (closest && ends ? outOfWalls(live.current(), ends) : ends);

  /** Whatever `make` gives, made anew after each edit. The ends are copied, as a game goes on moving its units. */
  const following = <Made>(
    make: (start: Point, goals: Goals) => Made,
    start = usualStart as Point,
    goals: Goals = usualGoals,
  ): (() => Made) => {
    let made = make(start, goals);
    let { version } = live;
    const [from, to] = [copyOfPoints(start), copyOfPoints(goals)];
    return () => {
      if (version === live.version) return made;
      [made, version] = [make(from, to), live.version];
      return made;
    };
  };

  return {
    solve,
    cost(start = usualStart as Point, goals = usualGoals): number {
      if (!closest && !smooths) return plainCost(start, goals);
      const { found, cost } = solve(start, goals);
      return found ? cost : Infinity;
    },
    operations(start, goals): IterableIterator<Operation> {
      const operations = following(
        (from, to) => searchesFor(from, to).solver().operations(opened(from), opened(to)),
        start,
        goals,
      );
      return (function* (): Generator<Operation> {
        for (let step = operations().next(); !step.done; step = operations().next()) yield step.value;
      })();
    },
    distances: (start) => cheapest.solver().distances(opened(start ?? (usualStart as Point))),
    set(at, weight): void {
      const cell = checkCell(map, at);
      if (!isCellValue(weight)) throw badWeight(weight, at);
      live.set(cell, weight);
    },
    field: (goals = usualGoals) =>
      fieldOf(live, closest ? checkGoalCells(map, goals) : checkGoals(live.current(), goals), countStart),
    reach: (start, budget) =>
      reachOf(reachFlood(), checkStart(live.current(), opened(start ?? usualStart)), countStart, budget),
    begin(start, goals): SlicedSearch<Path> {
      assertSliceable(algorithm);
      const query = following((from, to) => queryOf(true, from, to), start, goals);
      return { run: (operations) => query().run(operations) };
    },
  };
}

/** As `createSolver`, with tiles, rules and the methods for games. A bundle pays for those only if it uses this. */
export function createLiveSolver(map: GridMap, options: LiveSolverOptions): LiveSolver {
  return liveSolverOn(map, options, listedPath);
}
