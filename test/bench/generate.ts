import { BUILDS } from './builds.ts';
import { bestOf, printHeading, printRow, repeating, shown } from './race.ts';

const SIDE = 1024;

/** Each generator's time, and how many breadth-first floods of its map that is. */
export async function run(): Promise<void> {
  const [{ library: meiro }] = BUILDS;
  const order = { width: SIDE, height: SIDE, seed: 'heron' };
  printHeading('ms', [SIDE]);
  for (const id of Object.keys(meiro.GENERATORS) as (keyof typeof meiro.GENERATORS)[]) {
    printRow(id, [SIDE], () => {
      const makers = BUILDS.filter(({ library }) => id in library.GENERATORS);
      const times = bestOf(
        makers.map(({ library }) => repeating(() => library.generate(id, order))),
        100,
      );
      const solver = meiro.createSolver(meiro.generate(id, order), { algorithm: 'bfs', flood: true });
      const [floodMs] = bestOf([repeating(() => solver.cost())], 0);
      return `${shown(times).padEnd(26)}${(times[0] / floodMs).toFixed(1)} floods`;
    });
  }
}
