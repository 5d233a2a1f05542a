import type { Remark } from '../../app/puzzles/session.ts';
import { formatNumber } from '../../base/message.ts';
import type { PredictGame } from '../../puzzles/predict/game.ts';

/** A search's mark on a cell. */
export interface Chip {
  readonly cell: number;
  readonly waiting: boolean;
  readonly number?: string;
  /** What the cell showed when it was examined in another state. */
  readonly earlier?: string;
  readonly keys: string;
  /** How many cells were examined after the player's last pick and before this one. */
  readonly later: number;
}

function brief(value: number): string {
  return formatNumber(Math.round(value * 10) / 10);
}

/** A waiting cell never shows the number that decides, until a hint or a wrong pick has paid for it. */
export function chipsOf(game: PredictGame, remark: Remark | null): Chip[] {
  const { frontier, puzzle, walk, mistake } = game;
  const chips = new Map<number, Chip>();
  for (const [order, entry] of frontier.examined.entries()) {
    const { cell, cost, estimate } = game.standingOf(entry);
    const [number, keys] = [
      brief(puzzle.algorithm === 'greedy' ? estimate : cost),
      walk.keysHeld(entry.state).join(''),
    ];
    const later = Math.max(0, order - puzzle.given - game.right + 1);
    chips.set(cell, { cell, waiting: false, number, earlier: chips.get(cell)?.number, keys, later });
  }
  for (const { cell, cost, estimate, key, keys } of game.done ? [] : game.standings()) {
    const revealed = remark?.kind === 'numbers' || cell === mistake?.picked.cell || cell === mistake?.better.cell;
    const sum = `${brief(cost)}+${revealed ? brief(estimate) : '?'}`;
    const number = puzzle.algorithm === 'astar' ? sum : revealed ? brief(key) : undefined;
    chips.set(cell, { cell, waiting: true, number, earlier: chips.get(cell)?.number, keys: keys.join(''), later: 0 });
  }
  return [...chips.values()].sort((a, b) => a.cell - b.cell);
}
