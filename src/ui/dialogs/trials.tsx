import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { optionsOf } from '../../app/state/pane-runs.ts';
import { readNumber } from '../../app/typed-number.ts';
import { formatNumber } from '../../base/message.ts';
import { goesAtAnyAngle } from '../../compare/any-angle.ts';
import { formatMs } from '../../compare/times.ts';
import { METRICS, mostDifferent, summarise, type Trial, type TrialMetric, valuesOf } from '../../compare/trials.ts';
import { trialsCsv } from '../../compare/trials-csv.ts';
import { clamp } from '../../grid/map.ts';
import { PANE_COLOURS } from '../../paint/ramps.ts';
import { useUi } from '../context.ts';
import { Button, Select } from '../controls.tsx';
import type { DialogProps } from './dialog-props.ts';
import { SpreadChart } from './spread.tsx';

/** The number of seeds first offered covers about this many cells, within these bounds. */
const CELLS_TO_COMPARE = 20_000_000;
const [FEWEST_SEEDS, MOST_SEEDS] = [5, 100];

function Findings({ trials, close }: { trials: Trial[]; close(): void }): VNode {
  const { settings, generating, host, words, t } = useUi();
  const [metric, setMetric] = useState<TrialMetric>('cost');
  const panes = settings.panes.value;
  const searching = [...panes.keys()].filter((pane) => optionsOf(panes[pane]));
  const names = searching.map((pane) => words.paneNames(panes)[pane]);
  const nameOf = (each: TrialMetric): string => (each === 'ms' ? `${t.columns.time} (ms)` : t.columns[each]);
  const format = metric === 'ms' ? formatMs : formatNumber;
  const figure = (value: number, index: number): string =>
    metric === 'steps' && goesAtAnyAngle(panes[searching[index]].algorithm) ? t.bars.lines(value) : format(value);
  const rows = summarise(trials, metric).map((box, index) => ({
    label: `${names[index]}: ${box ? t.trials.median(figure(box.median, index)) : t.trials.refused}`,
    colour: PANE_COLOURS[searching[index]],
    values: trials.flatMap(({ results }) => valuesOf([results[index]], metric)),
    box,
  }));
  // The byte-order mark makes spreadsheets read Japanese names and seeds as UTF-8.
  const saveCsv = (): void =>
    host.download(new Blob(['\ufeff', trialsCsv(trials, names)], { type: 'text/csv' }), 'comparison.csv');
  const widest = mostDifferent(trials);
  const comparable = trials.some(({ results }) => valuesOf(results, 'cost').length > 1);
  const open = (): void => {
    close();
    generating.generate({ seed: widest?.seed }, { keepWalls: false });
  };
  return (
    <>
      <label class="field">
        {t.trials.metric}
        <Select value={metric} values={METRICS} nameOf={nameOf} onChoose={setMetric} />
      </label>
      <SpreadChart rows={rows} format={format} />
      <p class="muted">{t.trials.spread}</p>
      <p class="row">
        <Button class="secondary" onClick={saveCsv}>
          {t.trials.csv}
        </Button>
        {widest && <Button onClick={open}>{t.trials.openWidest(widest.seed)}</Button>}
        {!widest && t.trials[comparable ? 'alike' : 'alone']}
      </p>
    </>
  );
}

export function Content({ close, attempt }: DialogProps): VNode {
  const { documents, jobs, words, t } = useUi();
  const { map, recipe, panes } = documents.current;
  const offered = clamp(Math.round(CELLS_TO_COMPARE / map.cells.length), FEWEST_SEEDS, MOST_SEEDS);
  const [count, setCount] = useState(String(offered));
  const [trials, setTrials] = useState<Trial[] | null>(null);
  useLayoutEffect(() => () => jobs.cancel('comparing'), []);
  const compare = async (): Promise<void> => {
    const { width, height, rules } = map;
    const setup = { recipe, size: { width, height }, rules, searches: panes.flatMap((pane) => optionsOf(pane) ?? []) };
    setTrials(null);
    setTrials(await jobs.run('comparing', 'trials', { ...setup, count: readNumber(count, { step: 1 }) }));
  };
  return (
    <>
      <p>{t.trials.about(words.generatorName(recipe), `${map.width} × ${map.height}`)}</p>
      <p class="row">
        <label class="field">
          {t.trials.count}
          <input inputMode="numeric" value={count} onInput={({ currentTarget }) => setCount(currentTarget.value)} />
        </label>
        <Button class="primary" onClick={() => attempt(compare)}>
          {t.trials.run}
        </Button>
      </p>
      {trials && <Findings trials={trials} close={close} />}
    </>
  );
}
