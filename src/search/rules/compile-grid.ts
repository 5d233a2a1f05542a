import type { Message } from '../../base/message.ts';
import type { Task } from '../../base/task.ts';
import { type CellGrid, cellAt, DIRECTIONS, FLOOR, type GridMap, type Moves, WALL } from '../../grid/map.ts';
import { isPlain, mergeRules } from '../../grid/rules.ts';
import { hasTile, portalCells } from '../../grid/tiles.ts';
import { mixtureFault } from '../../grid/validate.ts';
import { STEP_X, STEP_Y } from '../core/directions.ts';
import { compilePlainGrid, type GridRules, type SearchGrid, type StateRule } from '../core/search-grid.ts';
import { inSlices, stage } from '../core/slices.ts';
import type { Units } from '../core/units.ts';
import { searchMessage } from '../messages.ts';

const CELLS_PER_SLICE = 500_000;
/** Even, so that half a step, which bounds a knight's progress, is whole too. */
const EQUAL_STEPS: Units = { straight: 2, diagonal: 2 };

/** Gives each cell the heaviest weight in the square that it is the top left of, doubling the span at each pass. */
function* squaresOf({ width, height, cells }: CellGrid, size: number): Task<Uint16Array> {
  const squares = cells.slice();
  for (let span = 1; span < size; span *= 2) {
    const reach = Math.min(span, size - span);
    for (const [across, down] of [
      [reach, 0],
      [0, reach],
    ]) {
      yield* inSlices(height, Math.ceil(CELLS_PER_SLICE / width), (from, to) => {
        for (let y = from; y < to; y++) {
          const end = y * width + (y + down < height ? Math.max(0, width - across) : 0);
          for (let cell = y * width; cell < end; cell++) {
            squares[cell] = Math.max(squares[cell], squares[cell + down * width + across]);
          }
          squares.fill(WALL, end, (y + 1) * width);
        }
      });
    }
  }
  return squares;
}

/** The moves out of each cell once arrows have had their say, and the moves that lead into each, reversed. */
function masksWithArrows(map: GridMap, free: Uint8Array): [forward: Uint8Array, backward: Uint8Array] {
  const [forward, backward] = [free.slice(), free.slice()];
  for (const tile of map.tiles ?? []) {
    if (tile.kind !== 'arrow') continue;
    const cell = cellAt(map, tile.at);
    forward[cell] &= 1 << DIRECTIONS.indexOf(tile.to);
    for (const [direction, across] of STEP_X.entries()) {
      if ((free[cell] ^ forward[cell]) & (1 << direction)) {
        backward[cell + across + STEP_Y[direction] * map.width] &= ~(1 << (direction ^ 2));
      }
    }
  }
  return [forward, backward];
}

/** A key that opens nothing and a portal with no partner change no route. */
function stateRulesOf(map: GridMap): StateRule[] {
  const { moves, turnCost, breaks, visit } = map.rules;
  const inUse: Record<StateRule, unknown> = {
    portals: [...portalCells(map).values()].some((cells) => cells.length > 1),
    doors: hasTile(map, 'door'),
    knight: moves === 'knight',
    turnCost,
    breaks,
    visit: visit === 'all',
  };
  return (Object.keys(inUse) as StateRule[]).filter((rule) => inUse[rule]);
}

/** Compiles a map whose cells will not change while the grid is in use, and so need no copy. */
export function* compileGridInPlace(map: GridMap): Task<SearchGrid> {
  const { width, height, cells: given, rules } = map;
  const { moves, diagonal, turnCost, breaks, unitSize = 1 } = rules;
  if (isPlain(map)) return yield* compilePlainGrid(map, moves);
  const cells = unitSize > 1 ? yield* stage(0, 0, squaresOf(map, unitSize)) : given;
  const plain = yield* compilePlainGrid({ width, height, cells }, moves);
  const [masks, backwardMasks] = hasTile(map, 'arrow') ? masksWithArrows(map, plain.masks) : [plain.masks, plain.masks];
  const equalSteps = moves === 'knight' || (moves !== '4' && diagonal === 'same');
  const lowestWeight = breaks ? Math.min(FLOOR, plain.lowestWeight) : plain.lowestWeight;
  const highestWeight = breaks ? Math.max(FLOOR, plain.highestWeight) : plain.highestWeight;
  const uniform = lowestWeight === highestWeight;
  const compiled: GridRules = {
    map,
    fault: mixtureFault({ ...map, goals: [] }),
    stateRules: stateRulesOf(map),
    equalSteps,
    freeMasks: plain.masks,
    backwardMasks,
  };
  return {
    rules: compiled,
    blocked: (role, [x, y]): Message | null =>
      given[y * width + x] === WALL ? null : searchMessage('doesNotFit', role, x, y, unitSize),
    ...plain,
    ...(equalSteps && { units: EQUAL_STEPS, lengths: plain.lengths.fill(EQUAL_STEPS.straight) }),
    lowestWeight,
    highestWeight,
    uniform,
    stepsAreAlike: uniform && !turnCost && (moves === '4' || equalSteps),
    masks,
  };
}

/** Copies the map with its tiles and rules: later edits do not reach the grid. */
export function* compileGrid(map: GridMap, moves: Moves = map.rules.moves): Task<SearchGrid> {
  const { cells, tiles } = map;
  const copy = new Uint16Array(cells.length);
  const copying = inSlices(cells.length, 2 * CELLS_PER_SLICE, (from, to) => copy.set(cells.subarray(from, to), from));
  yield* stage(0, 0.2, copying);
  const copied = { ...map, cells: copy, tiles: tiles?.slice(), rules: mergeRules(map.rules, { moves }) };
  return yield* stage(0.2, 1, compileGridInPlace(copied));
}
