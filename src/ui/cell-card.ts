import { formatNumber, formatPoint } from '../base/message.ts';
import { cellAt, type Point, samePoint, WALL } from '../grid/map.ts';
import { UNSEEN } from '../grid/marks.ts';
import { commandLink, onPulse, type Ui } from './controls.ts';
import { el } from './dom.ts';

const LISTED_COSTS = 8;

/** What a cell is and what the explained search knows of it, as a short phrase. */
export function describeCell(ui: Ui, point: Point): string {
  const { editing, searches } = ui.playground;
  const { cell: say, weightOf, commands } = ui.words.t;
  const { map } = editing;
  const cell = cellAt(map, point);
  const { player } = searches.runOf(searches.explained);
  const parts = [map.cells[cell] === WALL ? commands.wall : weightOf(map.cells[cell])];
  if (samePoint(map.start, point)) parts.push(say.start);
  if (map.goals.some((goal) => samePoint(goal, point))) parts.push(say.goal);
  if (player && map.cells[cell] !== WALL) {
    const mark = player.search.markOf(cell);
    const estimate = player.search.estimateOf(cell);
    if (mark !== UNSEEN) parts.push(say[player.prepared.algorithm.counts](formatNumber(player.search.costOf(cell))));
    if (!Number.isNaN(estimate)) parts.push(say.estimate(formatNumber(estimate)));
    parts.push(say.marks[mark]);
  }
  return parts.join(' · ');
}

function historyOf({ playground, words }: Ui): string {
  const costs = (playground.inspection.history.value ?? []).map(formatNumber);
  const listed = costs.length > LISTED_COSTS ? [costs[0], '…', ...costs.slice(2 - LISTED_COSTS)] : costs;
  return listed.length > 0 ? words.t.cell.history(listed.join(' → ')) : '';
}

export function cellCard(ui: Ui): HTMLElement {
  const { words } = ui;
  const { editing, inspection } = ui.playground;
  const about = (say: (point: Point) => string, otherwise: () => string): (() => string) =>
    onPulse(ui, () => (editing.inspected ? say(editing.inspected) : otherwise()));
  const hasBreakpoint = (): boolean =>
    editing.inspected !== null && inspection.breakpoints.value.has(cellAt(editing.map, editing.inspected));
  return el(
    'div',
    { class: 'cell-card' },
    el(
      'h3',
      {},
      about(
        (point) => `${words.t.cell.heading} ${formatPoint(point)}`,
        () => words.t.cell.heading,
      ),
    ),
    el(
      'p',
      {},
      about(
        (point) => describeCell(ui, point),
        () => words.t.cell.hint,
      ),
    ),
    el('p', {}, () => historyOf(ui)),
    el(
      'p',
      { class: 'links', hidden: () => !editing.inspected },
      commandLink(ui, 'firstVisit'),
      commandLink(ui, 'breakpoint', { 'aria-pressed': hasBreakpoint }),
    ),
  );
}
