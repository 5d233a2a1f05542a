import { checkPath } from '../../check/check.ts';
import type { GridMap } from '../../grid/map.ts';
import { type Progress, type StressResult, stress } from '../../stress/stress.ts';
import { type Verdict, verdictOn } from './judging.ts';
import type { Sandbox } from './sandbox.ts';

const SECONDS_PER_MAP = 2;
const LARGEST = { width: 24, height: 24 };
/** A larger map only lends its weights, tiles and rules. */
const MOST_SAMPLE_CELLS = 128 * 128;

class Stopped extends Error {}

/** Tests code on maps with the weights, tiles and rules of the samples. Resolves to null if the sandbox is stopped. */
export async function testCode(
  sandbox: Sandbox,
  source: string,
  samples: readonly GridMap[],
  onProgress: (progress: Progress) => void,
): Promise<StressResult<Verdict> | null> {
  const test = async (map: GridMap): Promise<Verdict | null> => {
    if (samples.includes(map) && map.cells.length > MOST_SAMPLE_CELLS) return null;
    const outcome = await sandbox.run({ source, map }, SECONDS_PER_MAP);
    if (!outcome) throw new Stopped();
    const verdict = await verdictOn(map, outcome, (answer) => checkPath(map, answer));
    return verdict.ok ? null : verdict;
  };
  const traits = { start: 'given', goal: 'given', anyWalls: true } as const;
  try {
    return await stress({ samples, traits, largest: LARGEST, test, onProgress });
  } catch (error) {
    if (error instanceof Stopped) return null;
    throw error;
  }
}
