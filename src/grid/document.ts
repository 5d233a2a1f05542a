import type { GridMap } from './map.ts';

/** Everything a generator needs to make the same map again. */
export interface Recipe {
  readonly generator: string;
  readonly seed: string;
  /** The generator's own settings, such as `braid`. One left out takes its default. */
  readonly settings: Readonly<Record<string, number>>;
}

/** The queries for games that a pane can show in place of a search. */
export const DEMO_IDS = ['crowd', 'range'] as const;
/** The least and the most of each demo's setting. */
export const DEMO_RANGES = { walkers: [50, 1000], budget: [1, 40] } as const;

export type DemoId = (typeof DEMO_IDS)[number];

/** One pane's search. An option left out takes its default. */
export interface PaneSetup {
  /** Null shows the map alone. */
  readonly algorithm: string | null;
  readonly heuristic?: string;
  readonly weight?: number;
  readonly order?: string;
  readonly flood?: boolean;
  /** Shown on the map, if this is the only pane and it has no algorithm. */
  readonly demo?: DemoId;
  readonly walkers?: number;
  readonly budget?: number;
}

export const MAX_PANES = 4;
export const MAX_CODE_LENGTH = 100_000;
export const MAX_SPEED = 100_000_000;

/** A map with the playground's settings: what a native file, a link and a stored record hold. */
export interface MapDocument {
  readonly name: string;
  readonly map: GridMap;
  readonly recipe: Recipe;
  /** Whether the cells and tiles are exactly what `recipe` makes at the map's size, so a link may leave them out. */
  readonly untouched: boolean;
  readonly panes: readonly PaneSetup[];
  /** The index of the pane being explained. */
  readonly selected: number;
  /** Ticks a second, from 1 to `MAX_SPEED`. */
  readonly speed: number;
  /** How many operations have been played. */
  readonly position: number;
  /** The user's own search, as JavaScript. Opening a document never runs it. */
  readonly code?: string;
}

/** How a map is being watched. Changing these is not an edit of the map. */
export type ViewSettings = Pick<MapDocument, 'panes' | 'selected' | 'speed'>;

/** The settings that go with a map that brought none. */
export function documentOf(map: GridMap, name: string): MapDocument {
  return {
    name,
    map,
    recipe: { generator: map.rules.countStart ? 'shuffle' : 'marsh', seed: 'heron', settings: {} },
    untouched: false,
    panes: [{ algorithm: 'bfs' }, { algorithm: 'dijkstra' }],
    speed: Math.max(30, Math.round(Number((map.cells.length / 6).toPrecision(2)))),
    selected: 0,
    position: 0,
  };
}
