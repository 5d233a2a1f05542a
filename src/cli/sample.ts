import { readSource, type Source, solve } from '../index.ts';
import { about, loadMap, readBytes } from './input.ts';
import { Refusal, readOptionsOf, type Values } from './options.ts';

/** Reading a case means reading the whole file. */
const MOST_CASES = 10;

/** The first cases of a sample, and its last. */
export async function loadSample(file: string, values: Values): Promise<Source[]> {
  if (file === '-') throw new Refusal('--like takes a file, not standard input.');
  const first = await loadMap(file, { ...values, case: '1' });
  await about(file, () => solve(first.map));
  const numbers = first.cases.map((_, index) => index + 1).slice(1);
  if (numbers.length === 0) return [first];
  const bytes = await readBytes(file);
  const others = numbers.toSpliced(MOST_CASES - 2, Math.max(0, numbers.length - MOST_CASES + 1));
  const read = (number: number): Source => {
    const source = readSource(bytes, { ...readOptionsOf(values), case: number });
    const { map } = source;
    map.rules = first.map.rules;
    if (!map.start || map.goals.length === 0) throw new Refusal(`${file}: Case ${number} has no start or no goal.`);
    return source;
  };
  return [first, ...(await about(file, () => others.map(read)))];
}
