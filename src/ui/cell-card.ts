import { formatNumber, formatPoint } from '../base/message.ts';
import { cellAt, type Point, samePoint, WALL } from '../grid/map.ts';
import { UNSEEN } from '../grid/marks.ts';
import { commandLink, onPulse, type Ui } from './controls.ts';
import { el } from './dom.ts';

const LISTED_COSTS = 8;

/** What a cell is and what the explained search knows of it, as a short phrase. */
export function describeCell(ui: Ui, point: Point): string {
  const { drawing, searches } = ui.playground;
  const { cell: say, weightOf, commands } = ui.words.t;
  const { map } = drawing;
  const cell = cellAt(map, point);
  const { lane } = searches.runOf(searches.explained);
  const parts = [map.cells[cell] === WALL ? commands.wall : weightOf(map.cells[cell])];
  if (samePoint(map.start, point)) parts.push(say.start);
  if (map.goals.some((goal) => samePoint(goal, point))) parts.push(say.goal);
  if (lane && map.cells[cell] !== WALL) {
    const mark = lane.search.markOf(cell);
    const estimate = lane.search.estimateOf(cell);
    if (mark !== UNSEEN) parts.push(say[lane.prepared.algorithm.counts](formatNumber(lane.search.costOf(cell))));
    if (!Number.isNaN(estimate)) parts.push(say.estimate(formatNumber(estimate)));
    parts.push(say.marks[mark]);
  }
  return parts.join(' · ');
}

function historyOf({ playground, words }: Ui): string {
  const costs = (playground.inquiries.history.value ?? []).map(formatNumber);
  const listed = costs.length > LISTED_COSTS ? [costs[0], '…', ...costs.slice(2 - LISTED_COSTS)] : costs;
  return listed.length > 0 ? words.t.cell.history(listed.join(' → ')) : '';
}

export function cellCard(ui: Ui): HTMLElement {
  const { words } = ui;
  const { drawing, inquiries } = ui.playground;
  const about = (say: (point: Point) => string, otherwise: () => string): (() => string) =>
    onPulse(ui, () => (drawing.inspected ? say(drawing.inspected) : otherwise()));
  const hasBreakpoint = (): boolean =>
    drawing.inspected !== null && inquiries.breakpoints.value.has(cellAt(drawing.map, drawing.inspected));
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
      { class: 'links', hidden: () => !drawing.inspected },
      commandLink(ui, 'firstVisit'),
      commandLink(ui, 'breakpoint', { 'aria-pressed': hasBreakpoint }),
    ),
  );
}
