import { formatNumber } from '../base/message.ts';
import { excess } from '../compare/costs.ts';
import { formatMs, isFaster } from '../compare/times.ts';
import { verdict } from '../compare/verdict.ts';
import { FLOOR } from '../grid/map.ts';
import { PANE_COLOURS } from '../paint/ramps.ts';
import { commandLink, onPulse, type Ui } from './controls.ts';
import { el, refill } from './dom.ts';
import { searchNames } from './narration.ts';
import { queueChart } from './queue-chart.ts';

const COLUMNS = ['cost', 'steps', 'examined', 'operations', 'peakQueue', 'time'] as const;

interface Row {
  readonly pane: number;
  readonly name: string;
  /** By column; null while unknown, or where there is no path to measure. */
  readonly values: readonly (number | null)[];
  readonly texts: readonly string[];
  readonly aside: string;
  readonly promise: string;
}

function rowOf({ playground, words }: Ui, name: string, pane: number): Row {
  const { player, refusal } = playground.searches.runOf(pane);
  const summary = player?.summary;
  const promise = refusal ?? player?.prepared.promise.message;
  const values = summary
    ? [
        summary.found ? summary.cost : null,
        summary.found ? summary.steps : null,
        summary.examined,
        summary.operations,
        summary.peakQueueSize,
        player.profile?.ms ?? null,
      ]
    : COLUMNS.map(() => null);
  const texts = values.map((value, column) => {
    if (value !== null) return COLUMNS[column] === 'time' ? `${formatMs(value)} ms` : formatNumber(value);
    if (summary && COLUMNS[column] === 'cost') return words.t.noPath;
    return !player || (summary && COLUMNS[column] === 'steps') ? '–' : '…';
  });
  const aside =
    summary?.found && summary.startCost > 0 ? words.t.withoutStart(formatNumber(summary.cost - summary.startCost)) : '';
  return { pane, name, values, texts, aside, promise: promise ? words.say(promise) : '' };
}

function renderRows(rows: readonly Row[], bestLabel: string): HTMLElement[] {
  const isBest = ({ values }: Row, column: number): boolean => {
    const own = values[column];
    const all = rows.flatMap((row) => row.values[column] ?? []);
    const beats = COLUMNS[column] === 'time' ? isFaster : (a: number, b: number): boolean => excess(b, a) > 0;
    return own !== null && all.some((other) => beats(own, other)) && !all.some((other) => beats(other, own));
  };
  return rows.map((row) =>
    el(
      'tr',
      {},
      el(
        'th',
        { scope: 'row' },
        el('span', { class: 'dot', style: `background: ${PANE_COLOURS[row.pane]}` }),
        row.name,
      ),
      ...row.texts.map((text, column) =>
        el(
          'td',
          { class: 'number' },
          isBest(row, column) ? el('strong', { title: bestLabel }, text) : text,
          column === 0 && row.aside && el('small', {}, ` ${row.aside}`),
        ),
      ),
      el('td', { class: 'promise', title: row.promise }, row.promise),
    ),
  );
}

/** The comparison in words, once every search's result is known. */
export function verdictText({ playground, words }: Ui): string {
  const { searches, editing, inspection } = playground;
  const { grid, playback } = searches;
  const entries = searchNames({ playground, words }).flatMap((name, pane) => {
    const { player } = searches.runOf(pane);
    return player?.summary
      ? [{ ...player.summary, name, promisesCheapest: player.prepared.promise.kind === 'cheapest' }]
      : [];
  });
  if (!grid || playback.length === null || entries.length === 0) return '';
  const noPathReport = inspection.noPathReport.value;
  if (noPathReport) return words.t.noPathReport(noPathReport.walls.length, playback.finished);
  return words.sayAll(
    verdict(entries, { oneWeight: grid.lowestWeight === grid.highestWeight, moves: editing.map.rules.moves }),
  );
}

export function results(ui: Ui): HTMLElement {
  const { playground, words } = ui;
  const { searches, inspection, editing } = playground;
  const rows = onPulse(ui, () => {
    const panes = searches.panes.value;
    return searchNames(ui).flatMap((name, pane) => (panes[pane].algorithm ? [rowOf(ui, name, pane)] : []));
  });
  const heading = (column: keyof typeof words.t.columns, kind: string): HTMLElement =>
    el('th', { scope: 'col', class: kind }, () => words.t.columns[column]);
  const table = el(
    'table',
    {},
    el(
      'thead',
      {},
      el(
        'tr',
        {},
        heading('algorithm', ''),
        ...COLUMNS.map((column) => heading(column, 'number')),
        heading('promise', 'promise'),
      ),
    ),
    refill(el('tbody'), rows, (data) => renderRows(data, words.t.best)),
  );
  const openTheWay = (): void => editing.editor.setCells([...(inspection.noPathReport.value?.walls ?? [])], FLOOR);
  return el(
    'section',
    { class: 'results', 'aria-label': () => words.t.drawers.results },
    el('div', { class: 'table-scroll', tabindex: 0, role: 'group', 'aria-label': () => words.t.resultsTable }, table),
    queueChart(ui),
    el(
      'p',
      { class: 'verdict' },
      el(
        'span',
        {},
        onPulse(ui, () => verdictText(ui)),
      ),
      el(
        'button',
        { type: 'button', class: 'link', hidden: () => !inspection.noPathReport.value, onclick: openTheWay },
        () => words.t.removeWalls,
      ),
      commandLink(ui, 'divergence', { hidden: () => searches.panes.value.filter((pane) => pane.algorithm).length < 2 }),
      commandLink(ui, 'trials'),
    ),
  );
}
