import type { CommandId } from '../../app/commands.ts';
import type { ExampleId } from '../../app/examples.ts';
import { counted } from '../../base/message.ts';
import type { ToolId } from '../../editor/tools.ts';
import type { GeneratorId, SettingName } from '../../generate/generators.ts';
import type { Moves } from '../../grid/map.ts';
import { rulePhrases } from '../../grid/rule-messages.ts';
import type { HeuristicId } from '../../search/options.ts';
import type { AlgorithmId } from '../../search/registry.ts';
import type { StepFacts } from './algorithm-words.ts';
import { EN_ALGORITHMS } from './en-algorithms.ts';
import { READING_EN } from './en-reading.ts';

/** The page's own words. Every other language has this type, so a missing translation does not compile. */
export const EN = {
  betweenSentences: ' ',
  otherLanguage: '日本語',
  darkTheme: 'Dark theme',
  menu: 'Menu',
  file: 'File',
  tabs: { watch: 'Watch', puzzles: 'Puzzles', code: 'Code' },
  walkItYourself: 'Walk it yourself',
  difficulties: { any: 'Any', easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  allFigures: 'All figures',
  speed: 'Speed',
  perSecond: (operations: string): string => `${operations}/s`,
  shownSearch: 'Whose search is shown',
  algorithmOf: (pane: number): string => `Algorithm of pane ${pane}`,
  open: 'Open',
  play: 'Play',
  pause: 'Pause',
  cancel: 'Cancel',
  close: 'Close',
  dismiss: 'Dismiss',
  mapName: 'Map name',
  pastedMap: 'Pasted map',
  mapOnly: 'Map only',
  noPath: 'No path',
  openInMeiro: 'Open in Meiro',
  noWebGl:
    'Meiro draws its maps with WebGL 2, which this browser does not offer. Turn on hardware acceleration, or use a current Chrome, Edge, Firefox or Safari. Results, and exports of the map, still work.',
  place: (line: number, column?: number): string => `line ${line}${column ? `, column ${column}` : ''}`,
  saving: { saved: 'saved', saving: 'saving…', failed: 'not saved' },
  drawers: { settings: 'Settings', inspector: 'Why this step?', results: 'Results' },
  noticeActions: { download: 'Download', update: 'Save and reload', showReading: 'Show the file' },
  activities: {
    searching: 'Searching…',
    measuring: 'Working out the results…',
    generating: 'Generating…',
    opening: 'Opening…',
    exporting: 'Exporting…',
    checking: 'Checking…',
    comparing: 'Comparing…',
  },

  commands: {
    restart: 'Restart',
    stepBack: 'Step back',
    play: 'Play or pause',
    step: 'Step',
    finish: 'Finish',
    walkAgain: 'Walk again',
    firstVisit: 'Go to when it is found',
    breakpoint: 'Breakpoint',
    divergence: 'Go to where they part',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    fit: 'Fit the map',
    undo: 'Undo',
    redo: 'Redo',
    wall: 'Wall',
    smallerBrush: 'Smaller brush',
    largerBrush: 'Larger brush',
    selectAll: 'Select all',
    cut: 'Cut',
    copy: 'Copy',
    paste: 'Paste',
    erase: 'Delete the selection',
    flipHorizontal: 'Flip left to right',
    flipVertical: 'Flip top to bottom',
    rotate: 'Rotate',
    clear: 'Clear',
    shuffle: 'Shuffle',
    cancel: 'Cancel or deselect',
    examples: 'Examples',
    maps: 'My maps',
    export: 'Export',
    print: 'Print',
    make: 'Make a puzzle',
    fillWithMaze: 'Fill with a maze',
    check: 'Check a path',
    share: 'Share',
    trials: 'Compare over many seeds',
    help: 'Help',
  } satisfies Record<CommandId, string>,

  toolsLabel: 'Tools',
  tools: {
    brush: 'Brush',
    eraser: 'Eraser',
    line: 'Line',
    rectangle: 'Rectangle',
    'filled-rectangle': 'Filled rectangle',
    fill: 'Flood fill',
    eyedropper: 'Eyedropper',
    select: 'Select',
    start: 'Start marker',
    goal: 'Goal marker',
    hand: 'Hand',
  } satisfies Record<ToolId, string>,
  toolHints: {
    brush: 'The right button erases',
    eraser: 'Drag to erase',
    line: 'Drag a line; Escape cancels',
    rectangle: 'Drag a rectangle; Escape cancels',
    'filled-rectangle': 'Drag a rectangle; Escape cancels',
    fill: 'Click an area to fill it',
    eyedropper: 'Click a cell to paint with its value',
    select: 'Drag to select, then drag the selection to move it',
    start: 'Click a cell to put the start there',
    goal: 'Click to add a goal; click a goal to remove it',
    hand: 'Drag to pan; click a cell to inspect it',
  } satisfies Record<ToolId, string>,
  palette: 'Paint with',
  selection: 'Selection',
  weight: 'Weight',
  brushSize: 'Size',
  weightOf: (weight: number): string => `Weight ${weight}`,

  paneLabel: (number: number, name: string): string => `Map in pane ${number}, ${name}`,
  skipToMap: 'Skip to the map',
  cursorKeysHint: 'Arrow keys move the cell cursor. Enter uses the tool, and Shift with the arrows drags it.',
  status: {
    refused: 'cannot run',
    found: 'has a route',
    spent: (cost: string): string => `spent ${cost}`,
    tracing: 'drawing the path',
    searching: (queued: string): string => `${queued} queued`,
    arrived: (length: string, cost: string): string => `${length} · cost ${cost}`,
  },
  legend: {
    label: 'Legend',
    examining: 'examining',
    found: 'newly found',
    improved: 'improved',
    done: { plain: 'done', heat: 'done: low to high cost', visits: 'examined once to 16+ times' },
    goalSide: 'done from the goal',
    path: 'path',
  },
  timeline: 'Timeline',
  position: (at: string, length: string): string => `${at} of ${length}`,

  algorithms: EN_ALGORITHMS,
  about: {
    bfs: 'counts steps',
    'queue-relax': 'keeps correcting itself',
    dijkstra: 'counts cost',
    astar: 'counts cost, and guesses the rest',
    greedy: 'only guesses',
    dfs: 'keeps going',
    'bidirectional-bfs': 'counts steps from both ends',
    'bidirectional-astar': 'A* from both ends',
    jps: 'leaps to corners',
    prepared: 'links the corners first',
    theta: 'goes at any angle',
    auto: 'picks a fast, exact search',
    own: 'from the Code tab',
  } satisfies Record<AlgorithmId | 'own', string>,
  headline: {
    marsh: 'Through the marsh, or round it?',
    question: (searches: number): string =>
      searches > 1 ? 'Which search finds the cheapest way?' : 'Which way will it go?',
    walking: (routes: number): string =>
      routes > 1
        ? `${routes > 2 ? 'All' : 'Both'} have a route. Now they walk it.`
        : 'It has a route. Now it walks it.',
    pace: (lightest: string, heaviest: string): string =>
      `A step takes as long as it costs: here from ${lightest} to ${heaviest}.`,
  },
  bars: {
    label: 'The routes, step by step',
    steps: (steps: number): string => counted(steps, 'step'),
    lines: (lines: number): string => counted(lines, 'line'),
    examined: (cells: string): string => `${cells} examined`,
  },
  narration: {
    ready:
      'A step costs the number of the ground it enters. Press Play, or paint the map and drag the start and the flag.',
    noSearch: 'Pick an algorithm for a pane in the settings to search this map.',
    needsStart: 'This map has no start. Click a cell to place it.',
    needsGoal: 'This map has no goal. Click a cell to place one.',
    begins: ({ name, cell, cost, countsSteps }: StepFacts): string =>
      `${name} begins by queueing ${cell} at ${countsSteps ? 'step' : 'cost'} ${cost}.`,
    discovers: ({ name, cell, from, sum, cost, countsSteps }: StepFacts): string =>
      `${name} finds ${cell} from ${from} and queues it at ${countsSteps ? 'step' : 'cost'} ${sum}${cost}.`,
    improves: ({ name, cell, from, sum, cost, previous }: StepFacts): string =>
      `${name} finds a better way to ${cell}, from ${from}: its cost falls from ${previous} to ${sum}${cost}.`,
    traces: ({ name, cell, cost, countsSteps }: StepFacts): string =>
      `${name} draws the path back from the goal, through ${cell} at ${countsSteps ? 'step' : 'cost'} ${cost}.`,
    fromGoal: 'That is counted from the goal.',
    otherEnd: (shown: string, fromGoal: boolean): string =>
      `The cell itself counts from the ${fromGoal ? 'goal' : 'start'}, which gives ${shown}.`,
    breakpoint: (cell: string): string => `Stopped at the breakpoint on ${cell}.`,
    arrived: (name: string, length: string, cost: string, examined: string): string =>
      `${name} arrived in ${length} at cost ${cost}. Cells examined: ${examined}.`,
    blocked: (name: string, examined: string): string =>
      `${name} ran out of cells to examine after ${examined}: there is no path.`,
    divergence: (choices: readonly { name: string; cell: string | null }[]): string =>
      `Here they first choose differently: ${choices.map(({ name, cell }) => (cell ? `${name} examines ${cell}` : `${name} has stopped`)).join('; ')}.`,
  },
  tied: 'Tied with the entry before it',
  emptyQueue: 'empty',
  cell: {
    heading: 'Cell',
    hint: 'Point at a cell to see its story, or pick one with the hand tool.',
    start: 'start',
    goal: 'goal',
    cost: (cost: string): string => `cost ${cost}`,
    steps: (steps: string): string => `step ${steps}`,
    estimate: (estimate: string): string => `estimate ${estimate}`,
    history: (costs: string): string => `History: ${costs}`,
    marks: ['not found', 'waiting', 'improved, waiting', 'examined'],
  },

  resultsTable: 'Results table',
  columns: {
    algorithm: 'Algorithm',
    cost: 'Cost',
    steps: 'Steps',
    examined: 'Examined',
    operations: 'Operations',
    peakQueue: 'Peak queue',
    time: 'Time',
    promise: 'Promise on this map',
  },
  best: 'Best in this column',
  withoutStart: (cost: string): string => `(${cost} without the start cell)`,
  queueChart: (peak: string): string => `Queue size, 0 to ${peak}`,
  noPathReport: (walls: number): string =>
    `No path leaves the tinted cells; removing ${counted(walls, 'wall')} (×) would open one.`,
  removeWalls: 'Open the way',

  panel: {
    search: 'Search',
    pane: (number: number): string => `Pane ${number}`,
    addPane: 'Add a pane',
    removePane: (number: number): string => `Remove pane ${number}`,
    moves: 'Moves',
    speed: 'Speed (ops/s)',
    speedSlider: 'Pace, on a log scale',
    map: 'Map',
    width: 'Width',
    height: 'Height',
    generator: 'Generator',
    seed: 'Seed',
    notFromSeed: 'Not this seed’s map any more: Generate makes that again, and Shuffle picks a new seed.',
    shuffleOrGenerate: 'Shuffle picks a new seed. Generate makes this seed’s map again, at this size.',
    greed: (pane: number): string => `How far pane ${pane} trusts its estimate`,
    difficulty: 'Difficulty',
    keepWalls: 'Lay weights over my walls',
    generate: 'Generate',
    watch: 'Watch it being carved',
    rules: (name: string): string => `Rules and options: ${name}`,
    countStart: 'Count the start cell',
    diagonal: 'Diagonals cost the same',
    visit: 'Visit every goal',
    turnCost: 'Turn cost',
    facing: 'Start facing',
    anyFacing: 'any way',
    breaks: 'Walls to break',
    unitSize: 'Walker’s size',
    start: 'Start x, y',
    goal: 'Goal x, y',
    heuristic: 'Heuristic',
    weight: 'Estimate ×',
    order: 'Neighbour order',
    flood: 'Flood past the goal',
    display: 'Display',
    look: 'Look',
    cellNumber: 'Cells show',
    rulers: 'Rulers',
    shading: 'Done cells',
    numbers: 'Numbers',
    arrows: 'Parent arrows',
    overlayPaths: 'All paths in the selected pane',
  },
  moves: {
    '4': '4 ways',
    '8': '8 ways',
    '8-cut': '8, cutting corners',
    '8-squeeze': '8, squeezing through',
    knight: 'Knight’s jumps',
  } satisfies Record<Moves, string>,
  directions: { R: 'right', D: 'down', L: 'left', U: 'up' },
  tiles: {
    arrow: 'Arrow',
    portal: 'Portal',
    key: 'Key',
    door: 'Door',
    direction: 'Points',
    label: 'Label',
    hints: {
      arrow: 'The step out goes this way',
      portal: 'Portals of one label join up',
      key: 'Opens doors of its label',
      door: 'Needs the key of its label',
    },
  },
  state: {
    label: 'States met so far',
    best: 'Best state of each cell',
    between: ', ',
    at: (cell: string, state: string): string => `${cell} [${state}]`,
    facing: (direction: string | null): string => `facing ${direction ?? 'any way'}`,
    keys: (labels: readonly string[]): string =>
      labels.length === 0 ? 'with no key' : `with ${labels.length === 1 ? 'key' : 'keys'} ${labels.join(' ')}`,
    breaksLeft: (breaks: number): string => `${counted(breaks, 'break')} left`,
    visited: (goals: readonly number[]): string =>
      goals.length === 0 ? 'no goal yet' : `past ${goals.length === 1 ? 'goal' : 'goals'} ${goals.join(' ')}`,
  },
  rules: {
    label: 'Rules in use',
    phrases: rulePhrases,
  },
  heuristics: {
    auto: 'Automatic',
    manhattan: 'Manhattan',
    octile: 'Octile',
    euclidean: 'Euclidean',
    chebyshev: 'Chebyshev',
    landmarks: 'Landmarks',
  } satisfies Record<HeuristicId, string>,
  looks: { garden: 'Garden', plain: 'Plain' },
  cellNumbers: {
    choice: 'What it chooses by',
    cost: 'Cost so far',
    estimate: 'Estimate',
    sum: 'Cost + estimate',
    order: 'Order examined',
  },
  shadings: { plain: 'Plain', heat: 'Heat map of cost', visits: 'Times examined' },
  generators: {
    marsh: 'Marsh',
    shuffle: 'Random digits',
    terrain: 'Terrain',
    scatter: 'Scatter',
    caves: 'Caves',
    rooms: 'Rooms',
    dungeon: 'Dungeon',
    backtracker: 'Backtracker maze',
    prim: 'Prim maze',
    kruskal: 'Kruskal maze',
    wilson: 'Wilson maze',
    eller: 'Eller maze',
    division: 'Division maze',
    'growing-tree': 'Growing tree maze',
    'hunt-and-kill': 'Hunt-and-kill maze',
    sidewinder: 'Sidewinder maze',
  } satisfies Record<GeneratorId, string>,
  settings: {
    min: 'Lightest',
    max: 'Heaviest',
    scale: 'Scale',
    density: 'Density',
    braid: 'Braid',
    branching: 'Winding to bushy',
  } satisfies Record<SettingName, string>,

  examples: {
    equal: {
      title: 'Equal weights',
      lesson:
        'When every cell weighs the same, the fewest steps are also the cheapest. Breadth-first search is enough, and Dijkstra finds nothing better.',
    },
    marsh: {
      title: 'Across the marsh',
      lesson:
        'Breadth-first search counts steps, so it wades straight through the heavy ground. Dijkstra counts cost, and walks further to pay less.',
    },
    table: {
      title: 'The 6 × 6 cost table',
      lesson:
        'A plain queue keeps correcting itself, and examines cells 64 times to settle 36. Dijkstra takes the cheapest first, so it needs at most 36.',
    },
    greedy: {
      title: 'A trap for greedy search',
      lesson:
        'Greedy search runs at the goal, into a winding passage, and keeps the first path it finds. A* also counts the way so far, and finds the shorter way round.',
    },
    overestimate: {
      title: 'A* with an overestimate',
      lesson:
        'Tripling the estimate makes A* examine fewer cells. It also voids its promise, and here its path costs more.',
    },
    jump: {
      title: 'Jump points in open rooms',
      lesson:
        'In open rooms most routes are equally good, and A* examines them cell by cell. Jump point search stops only at corners, and finds the same cost with under a tenth of the cells.',
    },
    corners: {
      title: 'Cutting corners',
      lesson:
        'With 8 ways a diagonal step needs both cells beside it open. Change Moves to cut corners, then to squeeze through, and the path gets cheaper each time.',
    },
    zero: {
      title: 'Zero weights',
      lesson:
        'A free road makes the long way round the cheapest, which breadth-first search cannot see. A* finds it only because its estimate is scaled by the lowest weight, here to zero.',
    },
    sealed: {
      title: 'No path',
      lesson:
        'A search knows there is no path only when it has run out of cells. Searching from both ends runs out sooner here, because the goal’s room is small.',
    },
    key: {
      title: 'A key to fetch',
      lesson:
        'The way to the flag crosses the same cells twice: once without the key, and once with it. To a search those are different places, so it keeps a cost for each.',
    },
    break: {
      title: 'A break saved for later',
      lesson:
        'One wall may be broken. Breaking the first is quicker, but leaves none for the flag’s hedge. A cell reached later with the break unused is still worth keeping.',
    },
    turns: {
      title: 'Fewer turns',
      lesson:
        'Each turn costs 3, so the long way round beats the stairs. What a cell costs to leave depends on the way you face, so a search keeps a cost for each direction.',
    },
    goals: {
      title: 'Every goal',
      lesson:
        'Going to the nearest flag first costs 20; the best order costs 16. A search must know which flags it has visited, as well as where it is.',
    },
    dungeon: {
      title: 'A dungeon',
      lesson:
        'Each key lets the search cross the whole dungeon again, as a new state. Pick a state above the map to see one of those layers at a time.',
    },
    crowd: {
      title: 'Crowd',
      lesson:
        'One search from the goal tells every cell its next step. Paint walls in the walkers’ way, and they all go round.',
    },
    range: {
      title: 'Movement range',
      lesson:
        'Dijkstra stops at the budget, so heavy ground shortens the range. Point at a cell, or tap it with the hand tool, to see the way there.',
    },
    angle: {
      title: 'Any angle',
      lesson: 'A* steps from cell to cell. Theta* goes straight wherever it can see, so its path is shorter.',
    },
    million: {
      title: 'A million cells',
      lesson:
        'Dijkstra spreads in every direction, while A* leans towards the goal. Both find the same cost, and A* examines less than half as many cells.',
    },
  } satisfies Record<ExampleId, { title: string; lesson: string }>,

  maps: {
    empty: 'Nothing here yet. Whatever you paint or generate is saved here by itself, in this browser.',
    current: 'open now',
    openMap: (name: string): string => `Open ${name}`,
    rename: (name: string): string => `Name of ${name}`,
    duplicate: 'Duplicate',
    remove: 'Delete',
    copyOf: (name: string): string => `${name} (copy)`,
    removed: (name: string, days: number): string => `Deleted “${name}”. It is kept for ${days} days.`,
    removeForGood: 'Delete for good',
  },
  exports: {
    map: 'The map',
    picture: 'Pictures',
    operations: (name: string): string => `The operations of ${name}`,
    anyway: 'Export anyway',
    json: ['Meiro file', 'Everything, with rules and panes'],
    maze: ['Character maze', 'Text with S and G'],
    csv: ['CSV', 'A table for spreadsheets'],
    movingai: ['Moving AI', 'The benchmark format'],
    png: ['PNG', 'As the screen shows it now'],
    svg: ['SVG', 'The same marks as vectors, in the Plain look'],
    gif: ['Animated GIF', 'The whole search, then the race'],
    allPanes: 'Show every pane, not just the selected one',
    text: ['Text', 'One operation a line'],
    table: ['CSV of operations', 'Kind, x, y and cost'],
  },
  share: {
    link: 'Link',
    about: 'The link holds the map, its rules, the panes, the speed, the seed and this very step. Nothing is uploaded.',
    copyLink: 'Copy link',
    embed: 'Embed in a page',
    explained: 'Include the pseudocode and the queue',
    copyEmbed: 'Copy embed code',
    copied: 'Copied to the clipboard.',
    copyByHand: 'Select the text and copy it.',
    asFile: 'Download as a file',
  },
  check: {
    about:
      'Paste what your own program printed for this map: the maze marked with $, a list of points, a string of UDLR moves, a table of distances, or just the total.',
    answer: 'Your answer',
    fromFile: 'Read it from a file',
    run: 'Check',
    again: 'Check another',
    yours: 'your path',
    cheapest: 'a cheapest path',
  },
  reading: READING_EN,
  trials: {
    about: (generator: string, size: string): string =>
      `One map can mislead. This runs the panes’ algorithms on many ${size} maps from the ${generator} generator.`,
    count: 'Seeds',
    run: 'Compare',
    metric: 'Plot',
    spread: 'Each dot is a map. The box holds the middle half, and the bar is the median.',
    median: (value: string): string => `median ${value}`,
    refused: 'cannot run on these maps',
    csv: 'Export CSV',
    openWidest: (seed: string): string => `Open the map where they differ most (${seed})`,
    alone: 'Fewer than two of the searches can run on these maps, so there is nothing to compare.',
    alike: 'They do not differ on any of these maps.',
  },
  help: {
    about:
      'Meiro is a playground for shortest paths. Paint hedges and heavy ground, pick a search for each pane, and press Play: every tick is one operation, and you can stop, step back and ask why. When the searches end, a character walks each route, so you see which way was cheaper. Your work is saved in this browser, and Share puts it in a link.',
    groups: { playback: 'Playback', view: 'View', editing: 'Editing', general: 'General' },
    onTheMap: 'On the map',
    gestures: [
      ['← ↑ → ↓', 'Move the cell cursor (with Ctrl, by ten)'],
      ['Enter', 'Use the tool (with Shift, erase)'],
      ['Shift+← ↑ → ↓', 'Drag the tool'],
      ['0–9', 'Pick a weight'],
      ['Ctrl+V', 'Open a pasted map; with Select, paste cells'],
      ['Wheel, pinch', 'Zoom'],
      ['Middle button', 'Pan (or two fingers)'],
      ['Right button', 'Erase'],
      ['Drag an edge', 'Resize the map'],
    ],
  },
};

export type PageWords = typeof EN;
