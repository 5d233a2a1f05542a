import type { VNode } from 'preact';
import type { PaneRun } from '../app/state/pane-runs.ts';
import { isAnyAngle } from '../app/state/race.ts';
import { formatNumber } from '../base/message.ts';
import { promiseBeside } from '../compare/any-angle.ts';
import { excess } from '../compare/costs.ts';
import { formatMs, isFaster } from '../compare/times.ts';
import { useUi } from './context.ts';
import { CommandButton, PaneDot } from './controls.tsx';
import { searchNames } from './narration.ts';
import { QueueChart } from './queue-chart.tsx';

const COLUMNS = ['cost', 'steps', 'examined', 'operations', 'peakQueue', 'time'] as const;

type Column = (typeof COLUMNS)[number];

/** Undefined while unknown, or where there is no path to measure. */
function figureOf({ player }: PaneRun, column: Column): number | undefined {
  const summary = player?.summary;
  if (column === 'time') return player?.profile?.ms;
  if (column === 'cost' || column === 'steps') return summary?.found ? summary[column] : undefined;
  return summary?.[column === 'peakQueue' ? 'peakQueueSize' : column];
}

function Figure({ run, column }: { run: PaneRun; column: Column }): VNode {
  const { searches, t } = useUi();
  const [own, summary] = [figureOf(run, column), run.player?.summary];
  if (own === undefined) {
    const absent = !run.player || (summary && column === 'steps') ? '–' : '…';
    return <td class="number">{summary && column === 'cost' ? t.noPath : absent}</td>;
  }
  // A count of straight lines is not to be ranked among counts of steps.
  const inLines = ({ player }: PaneRun): boolean => column === 'steps' && player !== null && isAnyAngle(player);
  if (inLines(run)) return <td class="number">{t.bars.lines(own)}</td>;
  const all = searches.state.value.runs.flatMap((each) => (inLines(each) ? [] : (figureOf(each, column) ?? [])));
  const beats = column === 'time' ? isFaster : (a: number, b: number): boolean => excess(b, a) > 0;
  const best = all.some((other) => beats(own, other)) && !all.some((other) => beats(other, own));
  const text = column === 'time' ? `${formatMs(own)} ms` : formatNumber(own);
  const startCost = (column === 'cost' && summary?.startCost) || 0;
  return (
    <td class="number">
      {best ? <strong title={t.best}>{text}</strong> : text}
      {startCost > 0 && <small> {t.withoutStart(formatNumber(own - startCost))}</small>}
    </td>
  );
}

export function Results(): VNode {
  const ui = useUi();
  const { searches, settings, words, t } = ui;
  const panes = settings.panes.value;
  const algorithms = searches.state.value.players.map(({ prepared }) => prepared.algorithm.id);
  const row = (name: string, pane: number): VNode => {
    const run = searches.runOf(pane);
    const message = run.refusal ?? (run.player && promiseBeside(run.player.prepared.promise, algorithms));
    const promise = message ? words.say(message) : undefined;
    return (
      <tr>
        <th scope="row">
          <PaneDot pane={pane} />
          {name}
        </th>
        {COLUMNS.map((column) => (
          <Figure key={column} run={run} column={column} />
        ))}
        <td class="promise" title={promise}>
          {promise}
        </td>
      </tr>
    );
  };
  return (
    <section class="results" aria-label={t.drawers.results}>
      <div class="table-scroll" tabIndex={0} role="group" aria-label={t.resultsTable}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t.columns.algorithm}</th>
              {COLUMNS.map((column) => (
                <th key={column} scope="col" class="number">
                  {t.columns[column]}
                </th>
              ))}
              <th scope="col" class="promise">
                {t.columns.promise}
              </th>
            </tr>
          </thead>
          <tbody>{searchNames(ui).map((name, pane) => panes[pane].algorithm && row(name, pane))}</tbody>
        </table>
      </div>
      <QueueChart />
      <p class="row">
        {panes.filter((pane) => pane.algorithm).length > 1 && <CommandButton name="divergence" />}
        <CommandButton name="trials" />
      </p>
    </section>
  );
}
