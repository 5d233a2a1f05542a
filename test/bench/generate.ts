import { generate } from '../../src/generate/generate.ts';
import { GENERATOR_IDS } from '../../src/generate/generators.ts';
import { createSolver } from '../../src/search/by-id.ts';

function bestOfThree(work) {
  const times = [0, 1, 2].map(() => {
    const started = performance.now();
    work();
    return performance.now() - started;
  });
  return Math.min(...times);
}

export async function run(): Promise<void> {
  const rows = GENERATOR_IDS.map((id) => {
    const make = () => generate(id, { width: 1024, height: 1024, seed: 'heron' });
    const solver = createSolver(make(), { algorithm: 'bfs', flood: true });
    const ms = bestOfThree(make);
    return { id, 'ms at 1024²': Math.round(ms), floods: +(ms / bestOfThree(() => solver.cost())).toFixed(1) };
  });
  console.table(rows);
}
