import { badArgument } from '../base/arguments.ts';
import { MeiroError } from '../base/error.ts';
import type { Message } from '../base/message.ts';
import {
  type CellGrid,
  cellAt,
  contains,
  DIRECTIONS,
  type GridMap,
  MAX_SIDE,
  MOVE_RULES,
  type Rules,
  type Tile,
  type TileFace,
  WALL,
} from './map.ts';
import { ruleMessage } from './rule-messages.ts';
import { hasTile, keyLabels, TILE_KINDS } from './tiles.ts';

export const MAX_TILES = 100_000;
export const MAX_KEY_LABELS = 26;
export const MAX_VISITED_GOALS = 20;

/** The least and the most that each rule with a number takes. */
export const RULE_RANGES = {
  turnCost: [0, 1_000_000],
  breaks: [0, MAX_SIDE * MAX_SIDE],
  unitSize: [1, MAX_SIDE],
} as const;

export const RULE_CHOICES = {
  moves: MOVE_RULES,
  countStart: [true, false],
  diagonal: ['exact', 'same'],
  facing: DIRECTIONS,
  visit: ['nearest', 'all'],
} as const;

const CHOICE_ROWS = /* @__PURE__ */ Object.entries<readonly unknown[]>(RULE_CHOICES);
const RANGE_ROWS = /* @__PURE__ */ Object.entries(RULE_RANGES);

/** Throws unless each rule that is given has a value it can take. */
export function assertRules(rules: Partial<Rules>): void {
  for (const [name, choices] of CHOICE_ROWS) {
    const value = rules[name as keyof Rules];
    if (value !== undefined && !choices.includes(value)) throw badArgument(name, `one of ${choices.join(', ')}`, value);
  }
  for (const [name, [least, most]] of RANGE_ROWS) {
    const value = rules[name as keyof typeof RULE_RANGES];
    if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) continue;
    throw badArgument(name, `a whole number from ${least} to ${most}`, value);
  }
}

export function isLabel(label: unknown): label is string {
  return typeof label === 'string' && /^\P{Cs}$/u.test(label);
}

export function assertFace(face: TileFace): void {
  if (!TILE_KINDS.includes(face?.kind))
    throw badArgument("a tile's kind", `one of ${TILE_KINDS.join(', ')}`, face?.kind);
  if (face.kind === 'arrow') {
    if (!DIRECTIONS.includes(face.to)) throw badArgument("an arrow's to", `one of ${DIRECTIONS.join(', ')}`, face.to);
  } else if (!isLabel(face.label)) throw badArgument(`a ${face.kind}'s label`, 'one character', face.label);
}

/** The limit that these tiles pass, if they pass one. */
export function tileLimitFault(tiles: readonly Tile[]): Message | null {
  if (tiles.length > MAX_TILES) return ruleMessage('tooManyTiles', tiles.length, MAX_TILES);
  const labels = keyLabels({ tiles }).length;
  return labels > MAX_KEY_LABELS ? ruleMessage('tooManyKeys', labels, MAX_KEY_LABELS) : null;
}

/** Throws unless the tiles are well formed and within the limits, each alone on an open cell. */
export function assertTiles(map: CellGrid & Pick<GridMap, 'tiles'>): void {
  const { tiles } = map;
  if (tiles === undefined) return;
  if (!Array.isArray(tiles)) throw badArgument('tiles', 'an array of tiles', tiles);
  if (tiles.length > MAX_TILES) throw new MeiroError(ruleMessage('tooManyTiles', tiles.length, MAX_TILES));
  const taken = new Set<number>();
  for (const tile of tiles as readonly Tile[]) {
    assertFace(tile);
    const { at } = tile;
    if (!Array.isArray(at) || at.length !== 2 || !at.every(Number.isInteger)) {
      throw badArgument("a tile's at", 'two whole numbers, [x, y]', at);
    }
    if (!contains(map, at)) throw new MeiroError(ruleMessage('tileOutside', at));
    const cell = cellAt(map, at);
    if (map.cells[cell] === WALL) throw new MeiroError(ruleMessage('tileOnWall', at));
    if (taken.has(cell)) throw new MeiroError(ruleMessage('twoTiles', at));
    taken.add(cell);
  }
  const fault = tileLimitFault(tiles);
  if (fault) throw new MeiroError(fault);
}

/** Why these rules, tiles and goals cannot be searched together, or null. Such a map can still be edited and saved. */
export function mixtureFault(map: Pick<GridMap, 'rules' | 'tiles' | 'goals'>): Message | null {
  const { moves, turnCost, breaks, visit, unitSize = 1 } = map.rules;
  if (turnCost && moves !== '4') return ruleMessage('turnsNeedFourMoves', moves);
  if (moves === 'knight' && hasTile(map, 'arrow')) return ruleMessage('knightWithArrows');
  if (unitSize > 1 && map.tiles?.length) return ruleMessage('unitWithTiles', unitSize);
  if (unitSize > 1 && breaks) return ruleMessage('unitWithBreaks', unitSize);
  const goals = visit === 'all' ? new Set(map.goals.map(String)).size : 0;
  return goals > MAX_VISITED_GOALS ? ruleMessage('tooManyGoals', goals, MAX_VISITED_GOALS) : null;
}

/** Throws unless the map's rules and tiles are valid, and can be searched together with its goals. */
export function assertSearchable(map: GridMap): void {
  assertRules(map.rules);
  assertTiles(map);
  const fault = mixtureFault(map);
  if (fault) throw new MeiroError(fault);
}
