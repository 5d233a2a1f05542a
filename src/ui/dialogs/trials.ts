import { optionsOf } from '../../app/state/searches.ts';
import { formatNumber } from '../../base/message.ts';
import { formatMs } from '../../compare/times.ts';
import { METRICS, type Metric, mostDifferent, summarise, type Trial, valuesOf } from '../../compare/trials.ts';
import { trialsCsv } from '../../compare/trials-csv.ts';
import type { GeneratorId } from '../../generate/generators.ts';
import { clamp } from '../../grid/map.ts';
import { PANE_COLOURS } from '../../paint/ramps.ts';
import { type Child, el } from '../dom.ts';
import type { DialogUi } from './dialogs.ts';
import { spreadChart } from './spread.ts';

/** The number of seeds first offered covers about this many cells, within these bounds. */
const CELLS_TO_COMPARE = 20_000_000;
const [FEWEST_SEEDS, MOST_SEEDS] = [5, 100];

interface Series {
  readonly name: string;
  readonly colour: string;
}

function findings({ playground, words, close }: DialogUi, trials: Trial[], series: Series[]): HTMLElement[] {
  const say = words.t.trials;
  const chart = el('div');
  const plot = (metric: Metric): void => {
    const format = metric === 'ms' ? formatMs : formatNumber;
    const spreads = summarise(trials, metric).map((box, index) => {
      const { name, colour } = series[index];
      const values = valuesOf(
        trials.map(({ results }) => results[index]),
        metric,
      );
      return { label: `${name}: ${box ? say.median(format(box.median)) : say.refused}`, colour, values, box };
    });
    chart.replaceChildren(spreadChart(spreads, format));
  };
  const metrics = el(
    'select',
    {},
    ...METRICS.map((metric) =>
      el('option', {}, metric === 'ms' ? `${words.t.columns.time} (ms)` : words.t.columns[metric]),
    ),
  );
  metrics.addEventListener('change', () => plot(METRICS[metrics.selectedIndex]));
  plot('cost');

  const saveCsv = (): void => {
    const csv = trialsCsv(
      trials,
      series.map(({ name }) => name),
    );
    // The byte-order mark makes spreadsheets read Japanese names and seeds as UTF-8.
    playground.host.download(new Blob(['\ufeff', csv], { type: 'text/csv' }), 'comparison.csv');
  };
  const widest = mostDifferent(trials);
  const comparable = trials.some(({ results }) => valuesOf(results, 'cost').length > 1);
  const open = (): void => {
    close();
    playground.generating.generate({ seed: widest?.seed }, { keepWalls: false });
  };
  return [
    el('label', { class: 'field' }, say.metric, metrics),
    chart,
    el('p', { class: 'muted' }, say.spread),
    el(
      'p',
      { class: 'row' },
      el('button', { type: 'button', class: 'secondary', onclick: saveCsv }, say.csv),
      widest
        ? el('button', { type: 'button', class: 'link', onclick: open }, say.openWidest(widest.seed))
        : comparable
          ? say.alike
          : say.alone,
    ),
  ];
}

export function content(ui: DialogUi): Child[] {
  const { playground, words, attempt } = ui;
  const say = words.t.trials;
  const { map, recipe, panes } = playground.documents.current;
  const names = words.paneNames(panes);
  const searches = panes.flatMap((pane) => optionsOf(pane) ?? []);
  const series = panes.flatMap((pane, index) =>
    pane.algorithm ? { name: names[index], colour: PANE_COLOURS[index] } : [],
  );
  const suggested = clamp(Math.round(CELLS_TO_COMPARE / map.cells.length), FEWEST_SEEDS, MOST_SEEDS);
  const count = el('input', { type: 'number', min: 1, value: suggested });
  const outcome = el('div', { class: 'stack' });

  const compare = async (): Promise<void> => {
    const size = { width: map.width, height: map.height };
    const setup = { recipe, size, rules: map.rules, searches, count: count.valueAsNumber || 0 };
    outcome.replaceChildren();
    const trials = await playground.jobs.run('comparing', 'trials', setup);
    if (trials) outcome.replaceChildren(...findings(ui, trials, series));
  };
  return [
    el(
      'p',
      {},
      say.about(
        words.t.generators[recipe.generator as GeneratorId] ?? recipe.generator,
        `${map.width} × ${map.height}`,
      ),
    ),
    el(
      'p',
      { class: 'row' },
      el('label', { class: 'field' }, say.count, count),
      el('button', { type: 'button', class: 'primary', onclick: () => attempt(compare) }, say.run),
    ),
    outcome,
  ];
}
