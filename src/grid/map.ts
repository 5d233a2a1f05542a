import { badArgument } from '../base/arguments.ts';
import { MeiroError } from '../base/error.ts';
import { gridMessage } from './messages.ts';

/** The value in `cells` that stands for a wall. Every other value is a weight. */
export const WALL = 65535;
export const FLOOR = 1;
export const MAX_WEIGHT = 65534;
export const MAX_SIDE = 4096;

/** `[x, y]` from 0, with `[0, 0]` at top left. */
export type Point = readonly [x: number, y: number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

export const MOVE_RULES = ['4', '8', '8-cut', '8-squeeze', 'knight'] as const;

/** A diagonal needs both side cells open (`8`), one of them (`8-cut`) or neither (`8-squeeze`). */
export type Moves = (typeof MOVE_RULES)[number];

/** Clockwise from the right, so that neighbours in the list are a quarter turn apart. */
export const DIRECTIONS = ['R', 'D', 'L', 'U'] as const;

export type Direction = (typeof DIRECTIONS)[number];

/** A rule that is left out changes nothing. */
export interface Rules {
  readonly moves: Moves;
  /** Whether the start cell's own weight is part of the cost. */
  readonly countStart: boolean;
  /** Whether a diagonal step costs √2 times a straight one (`exact`, the default) or the same. */
  readonly diagonal?: 'exact' | 'same';
  /** Added for each quarter turn, so twice for turning back. */
  readonly turnCost?: number;
  /** The direction at the start. Without it the first step is no turn. */
  readonly facing?: Direction;
  /** How many steps may enter a wall, each at weight 1. */
  readonly breaks?: number;
  /** Whether a path ends at the nearest goal (the default) or reaches all of them. */
  readonly visit?: 'nearest' | 'all';
  /** The side of the walker's square, which is placed by its top left cell and pays the heaviest weight it covers. */
  readonly unitSize?: number;
}

/** What a tile is, apart from where. A label is one character. */
export type TileFace =
  | { readonly kind: 'arrow'; readonly to: Direction }
  | { readonly kind: 'portal' | 'key' | 'door'; readonly label: string };

export type Tile = TileFace & { readonly at: Point };

/** A rectangle of walls and weights. */
export interface CellGrid extends Size {
  /** Row by row: the cell at `[x, y]` is `cells[y * width + x]`. */
  readonly cells: Uint16Array;
}

export interface GridMap extends CellGrid {
  /** Null when the source named none, as in a Moving AI map. */
  start: Point | null;
  /** A search ends at the nearest one, unless the rules say `visit: 'all'`. Empty when the source named none. */
  goals: readonly Point[];
  rules: Rules;
  /** At most one to a cell, and none on a wall. Left out when there are none. Replace the list to change it. */
  tiles?: readonly Tile[];
}

/** Throws unless both sides are whole numbers within the limit. Call it before allocating. */
export function assertSize(width: number, height: number): void {
  const fits = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE;
  if (!fits(width) || !fits(height)) throw new MeiroError(gridMessage('badSize', width, height, MAX_SIDE));
}

/** A map of one value, with the default rules and no start or goal yet. */
export function createMap(width: number, height: number, fill: number = FLOOR): GridMap {
  assertSize(width, height);
  if (typeof fill !== 'number' || fill !== (fill & WALL)) {
    throw badArgument('the fill', `WALL or a whole weight from 0 to ${MAX_WEIGHT}`, fill);
  }
  const cells = new Uint16Array(width * height).fill(fill);
  return { width, height, cells, start: null, goals: [], rules: { moves: '4', countStart: false } };
}

export function hasMarkers({ start, goals }: GridMap): boolean {
  return start !== null && goals.length > 0;
}

export function contains({ width, height }: Size, point: Point): boolean {
  return point[0] >= 0 && point[1] >= 0 && point[0] < width && point[1] < height;
}

export function cellAt({ width }: Size, point: Point): number {
  return point[1] * width + point[0];
}

export function pointOf({ width }: Size, cell: number): Point {
  return [cell % width, Math.floor(cell / width)];
}

export function samePoint(a: Point | null, b: Point | null): boolean {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(highest, Math.max(lowest, value));
}
