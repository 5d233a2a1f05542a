import angle from '../../assets/examples/angle.txt?raw';
import breakText from '../../assets/examples/break.txt?raw';
import corners from '../../assets/examples/corners.txt?raw';
import crowd from '../../assets/examples/crowd.txt?raw';
import goals from '../../assets/examples/goals.txt?raw';
import greedy from '../../assets/examples/greedy.txt?raw';
import jump from '../../assets/examples/jump.txt?raw';
import key from '../../assets/examples/key.txt?raw';
import range from '../../assets/examples/range.txt?raw';
import sealed from '../../assets/examples/sealed.txt?raw';
import table from '../../assets/examples/table.csv?raw';
import turns from '../../assets/examples/turns.txt?raw';
import zero from '../../assets/examples/zero.txt?raw';
import { readMap } from '../formats/read.ts';
import { mapOf } from '../generate/generate.ts';
import { documentOf, type MapDocument, type PaneSetup, type Recipe } from '../grid/document.ts';
import type { GridMap, Rules, Size } from '../grid/map.ts';
import { paneOf } from './demos/demo-pane.ts';
import { FIRST_RECIPE, FIRST_SIZE } from './first-document.ts';

const LARGEST_PREVIEW = 120;
const LEGEND = { a: 'key', A: 'door' } as const;

interface Example {
  /** A map as text, or how to generate one. */
  readonly source: string | { readonly recipe: Recipe; readonly size: Size };
  readonly rules?: Partial<Rules>;
  readonly panes: readonly PaneSetup[];
  readonly speed: number;
}

function generated(
  generator: string,
  seed: string,
  side: number,
  settings: Recipe['settings'] = {},
): Example['source'] {
  return { recipe: { generator, seed, settings }, size: { width: side, height: side } };
}

function panes(...ids: (string | null)[]): PaneSetup[] {
  return ids.map(paneOf);
}

const EXAMPLES = {
  equal: { source: generated('kruskal', 'wren', 17, { braid: 0.5 }), panes: panes('bfs', 'dijkstra'), speed: 40 },
  marsh: { source: { recipe: FIRST_RECIPE, size: FIRST_SIZE }, panes: panes('bfs', 'dijkstra'), speed: 40 },
  table: { source: table, panes: panes(null, 'queue-relax'), speed: 6 },
  greedy: { source: greedy, panes: panes('greedy', 'astar'), speed: 25 },
  overestimate: {
    source: generated('scatter', 'moss', 21),
    panes: [{ algorithm: 'astar' }, { algorithm: 'astar', weight: 3 }],
    speed: 30,
  },
  jump: { source: jump, rules: { moves: '8' }, panes: panes('astar', 'jps'), speed: 120 },
  corners: { source: corners, rules: { moves: '8' }, panes: panes('dijkstra', 'astar'), speed: 30 },
  zero: { source: zero, panes: panes('bfs', 'astar'), speed: 30 },
  sealed: { source: sealed, panes: panes('bfs', 'bidirectional-astar'), speed: 40 },
  key: { source: key, panes: panes('bfs', 'astar'), speed: 30 },
  break: { source: breakText, rules: { breaks: 1 }, panes: panes('bfs', 'astar'), speed: 40 },
  turns: { source: turns, rules: { turnCost: 3 }, panes: panes('bfs', 'dijkstra'), speed: 20 },
  goals: { source: goals, rules: { visit: 'all' }, panes: panes('greedy', 'astar'), speed: 40 },
  dungeon: { source: generated('dungeon', 'otter', 21), panes: panes('dijkstra', 'astar'), speed: 200 },
  crowd: { source: crowd, rules: { moves: '8' }, panes: panes('crowd'), speed: 40 },
  range: { source: range, panes: panes('range'), speed: 40 },
  angle: { source: angle, rules: { moves: '8' }, panes: panes('astar', 'theta'), speed: 60 },
  million: {
    source: generated('caves', 'fjord', 1000, { density: 0.42 }),
    rules: { moves: '8' },
    panes: panes('dijkstra', 'astar'),
    speed: 200_000,
  },
} satisfies Record<string, Example>;

export type ExampleId = keyof typeof EXAMPLES;
export const EXAMPLE_IDS = Object.keys(EXAMPLES) as ExampleId[];

/** A large generated example is previewed by a small map of the same recipe. */
export function previewOf(id: ExampleId): GridMap {
  const { source }: Example = EXAMPLES[id];
  if (typeof source === 'string') return readMap(source, { legend: LEGEND });
  const side = Math.min(source.size.width, LARGEST_PREVIEW);
  return mapOf(source.recipe, { width: side, height: side });
}

export function exampleDocument(id: ExampleId, name: string): MapDocument {
  const { source, rules, panes, speed }: Example = EXAMPLES[id];
  const map = typeof source === 'string' ? readMap(source, { legend: LEGEND }) : mapOf(source.recipe, source.size);
  const origin = typeof source === 'string' ? {} : { recipe: source.recipe, untouched: true };
  map.rules = { ...map.rules, ...rules };
  return { ...documentOf(map, name), ...origin, panes, speed };
}
