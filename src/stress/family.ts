import { cellAt, FLOOR, type GridMap, type Point, type Rules, type Size, type TileFace, WALL } from '../grid/map.ts';
import { symbolOf, tilesByCell } from '../grid/tiles.ts';

/** What one symbol of the sample puts in a cell. */
export interface Content {
  readonly weight: number;
  readonly tile?: TileFace;
}

export interface End {
  readonly role: 'start' | 'goal';
  readonly at: Point;
  /** For each axis, the coordinate it must have, counted from the far side if negative; null where it is free. */
  readonly anchor: readonly [number | null, number | null];
  /** What its own symbol puts under it, if it has one. */
  readonly content?: Content;
}

/** How a sample says where an end is: by a symbol, by its coordinates, or not at all. */
export type Placement = 'marked' | 'given' | 'fixed';

/** What a sample's maps have in common, and so all that a program for them has to cope with. */
export interface Family {
  readonly rules: Rules;
  /** In use, the plainest first and the rest in rising order. */
  readonly weights: readonly number[];
  readonly hasWalls: boolean;
  /** Whether the border is all wall, but for ends that stand in it. */
  readonly closed: boolean;
  readonly square: boolean;
  /** The start, then the goals. */
  readonly ends: readonly End[];
  readonly tiles: readonly (Required<Content> & { readonly count: number })[];
}

export interface Traits {
  readonly start: Placement;
  readonly goal: Placement;
  readonly square?: boolean;
  /** Whether the program copes with walls anywhere or nowhere, whatever the samples have. */
  readonly anyWalls?: boolean;
}

export function isOnBorder({ width, height }: Size, [x, y]: Point): boolean {
  return x === 0 || y === 0 || x === width - 1 || y === height - 1;
}

function isClosed(map: GridMap): boolean {
  const { width, height, cells } = map;
  const ends = new Set([map.start as Point, ...map.goals].map((at) => cellAt(map, at)));
  const isShut = (cell: number): boolean => cells[cell] === WALL || ends.has(cell);
  for (let x = 0; x < width; x++) if (!isShut(x) || !isShut((height - 1) * width + x)) return false;
  for (let y = 0; y < height; y++) if (!isShut(y * width) || !isShut(y * width + width - 1)) return false;
  return width > 2 && height > 2;
}

function anchorOf(
  map: GridMap,
  { role, at }: Pick<End, 'role' | 'at'>,
  how: Placement,
  closed: boolean,
): End['anchor'] {
  const isDoor = closed && isOnBorder(map, at);
  const along = (value: number, side: number): number | null => {
    const fromFarSide = role === 'goal' ? 2 * value >= side - 1 : 2 * value > side - 1;
    const fromEdge = Math.min(value, side - 1 - value);
    // A door stays in its wall. One far from a corner is found by looking, so it may slide.
    const isHeld = isDoor ? fromEdge <= Number(how === 'fixed') : how === 'fixed';
    return isHeld ? value - (fromFarSide ? side : 0) : null;
  };
  return [along(at[0], map.width), along(at[1], map.height)];
}

export function endsOf(map: GridMap, traits: Traits, closed: boolean): End[] {
  const tiles = tilesByCell(map);
  return [map.start as Point, ...map.goals].map((at, index) => {
    const role = index === 0 ? 'start' : 'goal';
    const cell = cellAt(map, at);
    const content = traits[role] === 'marked' ? { weight: map.cells[cell], tile: tiles.get(cell) } : undefined;
    return { role, at, anchor: anchorOf(map, { role, at }, traits[role], closed), content };
  });
}

/** The samples must have their starts and goals. The first gives the rules and the ends. */
export function familyOf(samples: readonly GridMap[], traits: Traits): Family {
  const closed = !traits.anyWalls && samples.every(isClosed);
  const used = new Uint8Array(WALL + 1);
  const tiles = new Map<string, Family['tiles'][number]>();
  for (const map of samples) {
    const marked = endsOf(map, traits, closed).filter(({ content }) => content);
    const underMarks = new Set(marked.map(({ at }) => cellAt(map, at)));
    const own = new Map<string, Family['tiles'][number]>();
    const ground = map.cells.slice();
    for (const { at, ...tile } of map.tiles ?? []) {
      const [cell, key] = [cellAt(map, at), tile.kind + symbolOf(tile)];
      if (!underMarks.has(cell)) own.set(key, { tile, weight: ground[cell], count: (own.get(key)?.count ?? 0) + 1 });
      ground[cell] = WALL;
    }
    for (const [key, kind] of own) tiles.set(key, kind);
    for (const cell of underMarks) ground[cell] = WALL;
    for (let cell = 0; cell < ground.length; cell++) used[ground[cell]] = 1;
  }
  const weights = [...used.keys()].filter((value) => used[value] && value !== WALL && value !== FLOOR);
  return {
    rules: samples[0].rules,
    weights: used[FLOOR] || weights.length === 0 ? [FLOOR, ...weights] : weights,
    hasWalls: traits.anyWalls || samples.some(({ cells }) => cells.includes(WALL)),
    closed,
    square: traits.square ?? false,
    ends: endsOf(samples[0], traits, closed),
    tiles: [...tiles.values()],
  };
}
