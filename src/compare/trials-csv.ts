import Papa from 'papaparse';
import { assertList } from '../base/arguments.ts';
import { assertTrials, METRICS, type Trial, type TrialResult } from './trials.ts';

function columnsOf(result: TrialResult): unknown[] {
  if ('refusal' in result) return ['', ...METRICS.map(() => ''), result.refusal.text];
  const { found, cost, steps, examined, operations, ms } = result;
  return [found, found ? cost : '', found ? steps : '', examined, operations, Number(ms.toPrecision(3)), ''];
}

/** One row for each seed and search. Text that a spreadsheet would run as a formula is escaped. */
export function trialsCsv(trials: readonly Trial[], names: readonly string[]): string {
  assertTrials(trials);
  assertList('the names', names, (name) => typeof name === 'string', 'texts');
  const fields = ['seed', 'algorithm', 'found', ...METRICS, 'refusal'];
  const data = trials.flatMap(({ seed, results }) =>
    results.map((result, search) => [seed, names[search], ...columnsOf(result)]),
  );
  return `${Papa.unparse({ fields, data }, { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}
