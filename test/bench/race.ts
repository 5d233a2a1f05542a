const LEAST_ROUND_MS = 5;
const FEWEST_ROUNDS = 3;

/** Does one round, and gives the milliseconds that count. */
export type Round = () => number;

export const rounded = (value: number): number => Number(value.toPrecision(3));

/** Short work is repeated. By the clock: processor time would include the threads that compile and collect garbage. */
export function repeating(work: () => unknown): Round {
  return () => {
    const startedMs = performance.now();
    let runs = 0;
    for (; runs === 0 || performance.now() - startedMs < LEAST_ROUND_MS; runs++) work();
    return (performance.now() - startedMs) / runs;
  };
}

/** The best round of each, taken turn about. Two get four times as long, since their ratio is wanted more exactly. */
export function bestOf(rounds: readonly Round[], totalMs: number): number[] {
  const best = rounds.map(() => Infinity);
  const scale = rounds.length ** 2;
  const untilMs = performance.now() + totalMs * scale;
  for (let round = 0; round < FEWEST_ROUNDS * scale || performance.now() < untilMs; round++) {
    for (const turn of rounds.keys()) {
      const index = (turn + round) % rounds.length;
      best[index] = Math.min(best[index], rounds[index]());
    }
  }
  return best;
}

/** One figure, or two with their ratio. */
export function shown(figures: readonly number[]): string {
  return figures.map(rounded).join(' / ') + (figures.length > 1 ? ` = ${(figures[0] / figures[1]).toFixed(2)}` : '');
}

/** Prints a row as soon as it is measured. `MEIRO_JOBS`, a pattern, chooses the rows. */
export function printRow(name: string, sides: readonly number[], cellOf: (side: number) => string): void {
  if (!new RegExp(process.env.MEIRO_JOBS ?? '').test(name)) return;
  console.log(name.padEnd(32), ...sides.map((side) => cellOf(side).padEnd(26)));
}

export function printHeading(unit: string, sides: readonly number[]): void {
  console.log(unit.padEnd(32), ...sides.map((side) => `${side}²`.padEnd(26)));
}

/** The sizes of `MEIRO_SIDES`, or else these. */
export function sidesOr(usual: readonly number[]): readonly number[] {
  return process.env.MEIRO_SIDES?.split(',').map(Number) ?? usual;
}
