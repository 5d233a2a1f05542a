import { complete, formatNumber, METRICS, mostDifferent, runTrials, summarise, trialsCsv } from '../../index.ts';
import { goesAtAnyAngle } from '../../internal.ts';
import { generatorSettingsOf, numberOf, searchesOf, sizeOf, type Values } from '../options.ts';
import { rulesOf } from '../rules.ts';
import { print, progress, table } from '../terminal.ts';

export async function compareOverSeeds(generator: string, values: Values): Promise<number> {
  const searches = searchesOf(values);
  const names = searches.map(({ algorithm }) => algorithm as string);
  const recipe = { generator, seed: values.seed ?? 'heron', settings: generatorSettingsOf(values) };
  const count = numberOf('seeds', values.seeds ?? '20');
  const setup = { recipe, size: sizeOf(values.size), rules: rulesOf(values), searches, count };
  const trials = complete(runTrials(setup), progress('comparing'));
  if (values.csv || values.json) {
    await print(values.csv ? trialsCsv(trials, names) : `${JSON.stringify({ algorithms: names, trials })}\n`);
    return 0;
  }
  const rows = METRICS.flatMap((metric) =>
    summarise(trials, metric).map((spread, index) => [
      index === 0 ? metric : '',
      metric === 'steps' && goesAtAnyAngle(names[index]) ? `${names[index]} (lines)` : names[index],
      ...(['min', 'median', 'mean', 'max'] as const).map((figure) => (spread ? formatNumber(spread[figure]) : '-')),
    ]),
  );
  await print(table([['', 'algorithm', 'min', 'median', 'mean', 'max'], ...rows], (column) => column > 1));
  for (const [index, name] of names.entries()) {
    const refusals = trials.flatMap(({ results: { [index]: result } }) =>
      'refusal' in result ? [result.refusal.text] : [],
    );
    if (refusals.length > 0) await print(`\n${name} refused ${refusals.length} of the maps: ${refusals[0]}\n`);
  }
  const widest = mostDifferent(trials);
  await print(widest ? `\nThey differ most on the seed ${JSON.stringify(widest.seed)}.\n` : '\nThey never differ.\n');
  return 0;
}
