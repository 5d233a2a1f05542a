import type { Direction } from '../../grid/map.ts';
import type { Claim, PredictedAlgorithm, PuzzleKind } from '../../puzzles/puzzle.ts';
import { LEVELS_EN } from './level-words.ts';

/** A waiting cell's numbers, ready to print. */
export type Numbers = Record<'before' | 'lastStep' | 'cost' | 'estimate' | 'key', string>;

const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const PUZZLES_EN = {
  levels: LEVELS_EN,
  chapters: [
    ['Fewest steps', 'breadth-first search'],
    ['Heavy ground', 'Dijkstra'],
    ['Good guesses', 'greedy and A*'],
    ['Keys and portals', 'more than a position'],
  ],
  kinds: { walk: 'Walk', predict: 'Predict', build: 'Build' } satisfies Record<PuzzleKind, string>,
  /** As they are named within a sentence. */
  algorithms: { bfs: 'breadth-first', dijkstra: 'Dijkstra', greedy: 'greedy search', astar: 'A*' },
  allPuzzles: 'All puzzles',
  daily: 'Today’s puzzle',
  dailyOf: (date: string): string => `The puzzle of ${date}`,
  dailyAbout: 'The same for everyone',
  dailyText: 'A new garden every day. The shortest way is never the cheapest.',
  lesson: 'This lesson',
  ownMap: 'Your map',
  untitled: (number: number): string => `Puzzle ${number}`,
  stars: (count: number): string => `${count} of 3 stars`,
  tile: (number: number, title: string, kind: string, stars: string): string =>
    `${number}. ${title}: ${kind}, ${stars}`,

  takeBack: 'Take back',
  startAgain: 'Start again',
  hint: 'Hint',
  fog: 'Fog',
  jump: 'Jump',
  next: 'Next',
  watch: (algorithm: string): string => `Watch ${algorithm} do it`,
  watchBriefly: 'Watch',
  backToPuzzle: 'Back to the puzzle',
  replay: 'Replay the attempt',
  tryIt: 'Try it yourself',
  attempt: 'This link holds someone’s attempt. Its score is worked out again as it replays.',
  hintsUsed: 'A hint leaves at most two stars.',

  walk: {
    task: 'Reach the flag as cheaply as you can',
    taskAny: 'Reach any flag as cheaply as you can',
    taskAll: 'Reach every flag as cheaply as you can',
    spent: (cost: string): string => `spent ${cost}`,
    carrying: 'carrying',
    key: (label: string): string => `key ${label}`,
    breaksLeft: (count: number): string => `${plural(count, 'break')} left`,
    flagsLeft: (count: number): string => `${plural(count, 'flag')} to go`,
    byKeys: 'Arrow keys, or drag from the fox.',
    byTouch: 'Swipe, tap a cell, or drag from the fox.',
    diagonals: 'Q, E, Z and C go diagonally.',
    knight: 'Pick a ringed cell, or move the cursor there and press Enter.',
    onPortal: 'You are on a portal. Jump to its twin, or walk on.',
    onPortals: 'You are on a portal. Pick a ringed one, or move there with Shift and the arrows and press Enter.',
    stuck: 'There is no way on from here. Take a step back.',
    perfect: (paid: string): string => `You paid ${paid}, and nothing is cheaper.`,
    paid: (paid: string, cheapest: string): string => `You paid ${paid}; the cheapest is ${cheapest}.`,
    attemptPaid: (paid: string, cheapest: string): string => `This attempt paid ${paid}; the cheapest is ${cheapest}.`,
    astray: (cell: string): string => `You went astray at the ring, ${cell}. The dotted line is a cheapest way.`,
    onward: (cells: string): string => `A cheapest way goes on through the rings: ${cells}.`,
    backTo: (cell: string): string => `You went astray at the ring, ${cell}. Take back returns you there.`,
    tooFar: 'Tap a cell in a straight line from the fox, or along its corridor.',
    blocked: {
      wall: 'That is a hedge.',
      outside: 'That is off the map.',
      moves: 'No move leads there.',
      corner: 'That corner cannot be cut.',
      breaks: 'You have no breaks left.',
      unitSize: 'You do not fit there.',
      arrow: 'The only way out of this cell is along its arrow.',
      door: 'This door needs its key.',
    },
    ways: { R: 'right', D: 'down', L: 'left', U: 'up' } satisfies Record<Direction, string>,
    position: (cell: string, paid: string, ways: string, flags: string): string =>
      `At ${cell}, spent ${paid}. Steps and their costs: ${ways}. Flag at ${flags}.`,
  },

  predict: {
    task: (algorithm: string): string => `Which cell does ${algorithm} examine next?`,
    count: (right: number, picks: number): string => `${right} of ${picks}`,
    how: 'Pick one of the yellow cells that are waiting. If several tie, any is right.',
    right: 'Right.',
    next: 'Which is next?',
    tied: (others: number): string => `It tied with ${plural(others, 'other')}. Which is next?`,
    notWaiting: 'Only the yellow cells are waiting to be examined.',
    numbers: 'Each waiting cell now shows the number that decides. The lowest goes next.',
    notYet: 'Not yet.',
    wrong: {
      bfs: (picked, better) =>
        `That cell is ${picked.cost} steps from the start, but the ringed one is only ${better.cost}.`,
      dijkstra: (picked, better) =>
        `That cell costs ${picked.before} + ${picked.lastStep} = ${picked.cost} to reach, but the ringed one only ${better.before} + ${better.lastStep} = ${better.cost}.`,
      greedy: (picked, better) =>
        `That cell looks ${picked.estimate} steps from the flag, but the ringed one only ${better.estimate}.`,
      astar: (picked, better) =>
        `That cell has cost ${picked.cost} + guess ${picked.estimate} = ${picked.key}, but the ringed one only ${better.cost} + ${better.estimate} = ${better.key}.`,
    } as Record<PredictedAlgorithm, (picked: Numbers, better: Numbers) => string>,
    ringAt: (cell: string): string => `The ring is at ${cell}.`,
    done: (mistakes: number): string =>
      mistakes === 0 ? 'Every pick was right.' : `Done, with ${plural(mistakes, 'wrong pick')}.`,
    waiting: 'waiting',
    examined: (number: string): string => `examined at ${number}`,
    allWaiting: (cells: string): string => `Waiting: ${cells}.`,
  },

  build: {
    tasks: {
      detour: (target: string): string => `Make the cheapest way cost ${target} or more`,
      bfsPaysDouble: (): string => 'Make breadth-first pay double',
      greedyIsFooled: (): string => 'Make greedy search overpay',
      astarExaminesAll: (): string => 'Make A* examine every open cell',
      tilesPay: (): string => 'Make a portal or key worth using',
    } as Record<Claim, (target: string) => string>,
    verdicts: {
      detour: (figure: string, _against: string): string => `The cheapest way costs ${figure}.`,
      bfsPaysDouble: (figure: string, against: string): string =>
        `Breadth-first pays ${figure}; the cheapest is ${against}.`,
      greedyIsFooled: (figure: string, against: string): string => `Greedy pays ${figure}; the cheapest is ${against}.`,
      astarExaminesAll: (figure: string, against: string): string =>
        `A* examines ${figure} of ${against} cells${figure === against ? '' : ', and skips those marked zZ'}.`,
      tilesPay: (figure: string, against: string): string =>
        figure === against
          ? `Plain walking costs ${figure}, and nothing is cheaper.`
          : `Plain walking costs ${figure}; the cheapest is ${against}.`,
    } satisfies Record<Claim, unknown>,
    used: (count: number, budget: number): string => `used ${count} of ${budget}`,
    how: (paint: string): string => `Pick cells to place or remove ${paint}.`,
    par: (count: number): string => `Do it with ${count} for three stars.`,
    hedges: 'hedges',
    weight: (weight: number): string => `ground of weight ${weight}`,
    shutOff: 'Now there is no way to the flag.',
    keepOpen: 'One must stay open.',
    holds: 'You did it.',
    notFloor: 'Only plain, empty cells can be changed.',
    noPaintLeft: 'None left. Pick one of yours to remove it.',
    paint: (cell: string): string => `One answer uses the ringed cell, ${cell}.`,
    wipe: (cell: string): string => `You can do without the ringed cell, ${cell}.`,
    yours: 'placed by you',
  },

  cell: { hedge: 'hedge', weight: (weight: number): string => `weight ${weight}`, start: 'start', flag: 'flag' },
  tiles: { arrow: 'arrow', portal: 'portal', key: 'key', door: 'door' },
  keys: 'Arrow keys move, and Enter picks or jumps. Backspace takes back, R starts again, H gives a hint and N goes on.',

  share: {
    puzzle: 'Link to this puzzle',
    lesson: 'Link to the lesson',
    attempt: 'Link to your attempt',
    attemptAbout: 'It replays your moves and works the score out again.',
    addFirst: 'Solve this puzzle and add it to your lesson, and it will have a link.',
    copy: 'Copy',
    copyOf: (what: string): string => `Copy: ${what}`,
  },

  make: {
    about: 'It is made from the map in Watch, with its tiles and rules.',
    kind: 'Kind',
    kindsAbout: {
      walk: 'The player steers to the flag, as cheaply as they can.',
      predict: 'The player picks each cell that a search examines.',
      build:
        'The player paints a few cells to make a claim true. You solve it first, and your count earns three stars.',
    } satisfies Record<PuzzleKind, string>,
    title: 'Title',
    text: 'Your words for the player',
    algorithm: 'Algorithm',
    given: 'Cells already examined',
    picks: 'Picks to make',
    claim: 'Claim',
    target: 'Cost to reach',
    paint: 'Paint',
    budget: 'Most cells',
    tryOut: 'Try it',
    solveFirst: 'Solve it first',
    add: 'Add to the lesson',
    back: 'Back to the form',
    lesson: 'Your lesson',
    moveUp: (title: string): string => `Move ${title} up`,
    remove: (title: string): string => `Remove ${title}`,
  },

  print: {
    perPage: 'To a page',
    pages: 'Pages',
    anyDifficulty: 'Any, with this map first',
    answers: 'Answers on their own page',
    onlyThis: 'This map was not made from a seed alone, so each place on the page has a copy of it.',
    noCode: 'This map is too intricate for a QR code, so the sheet has none.',
    preview: 'The first page',
    maze: 'Find the way from S to G.',
    worksheet:
      'Entering a cell costs its number. In each, write the lowest cost from S. Then draw the cheapest way to G.',
    legend: '(a) is a key and [a] its door. @ joins portals of one letter. Leave an arrow only its own way.',
    seed: (seed: string): string => `Seed: ${seed}`,
    scan: 'Scan to walk it on a screen.',
    answer: (title: string, cost: string): string => `Answer to ${title} (cost ${cost})`,
  },
};

export type PuzzleWords = typeof PUZZLES_EN;
