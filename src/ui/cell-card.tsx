import type { VNode } from 'preact';
import { formatNumber, formatPoint } from '../base/message.ts';
import { cellAt, type Point, samePoint, WALL } from '../grid/map.ts';
import { UNSEEN } from '../grid/marks.ts';
import type { StateEntry } from '../search/core/state-view.ts';
import { type Ui, useUi } from './context.ts';
import { CommandButton } from './controls.tsx';
import { describeState, tileName } from './describe-state.ts';
import { searchNames } from './narration.ts';

const LISTED_COSTS = 8;
const LISTED_STATES = 200;

/** What a cell is and what a pane's search knows of it, as a short phrase. */
export function describeCell({ editing, searches, words }: Ui, point: Point, pane: number): string {
  const { cell: say, weightOf, commands } = words.t;
  const { map } = editing;
  const cell = cellAt(map, point);
  const { player } = searches.runOf(pane);
  const parts = [map.cells[cell] === WALL ? commands.wall : weightOf(map.cells[cell])];
  const tile = map.tiles?.find(({ at }) => samePoint(at, point));
  if (tile) parts.push(tileName(tile, words.t));
  if (samePoint(map.start, point)) parts.push(say.start);
  if (map.goals.some((goal) => samePoint(goal, point))) parts.push(say.goal);
  if (player && (map.cells[cell] !== WALL || map.rules.breaks)) {
    const mark = player.search.markOf(cell);
    const estimate = player.search.estimateOf(cell);
    if (mark !== UNSEEN) parts.push(say[player.prepared.algorithm.counts](formatNumber(player.search.costOf(cell))));
    if (!Number.isNaN(estimate)) parts.push(say.estimate(formatNumber(estimate)));
    parts.push(say.marks[mark]);
  }
  return parts.join(' · ');
}

/** Each state that the search has met at the cell, cheapest first. */
function CellStates({ cell, pane }: { cell: number; pane: number }): VNode {
  const { searches, editing, t } = useUi();
  const entries = searches.state.value.playing ? [] : (searches.runOf(pane).player?.search.states?.at(cell) ?? []);
  const line = ({ state, cost }: StateEntry): VNode | '' => {
    const text = describeState(state, editing.map, t);
    return (
      text && (
        <li>
          {text}: <b>{formatNumber(cost)}</b>
        </li>
      )
    );
  };
  return (
    <ul class="cell-states" tabIndex={entries.length > 4 ? 0 : undefined}>
      {entries.slice(0, LISTED_STATES).map(line)}
      {entries.length > LISTED_STATES && <li>+{formatNumber(entries.length - LISTED_STATES)}</li>}
    </ul>
  );
}

export function CellCard(): VNode {
  const ui = useUi();
  const { focus, inspection, t } = ui;
  const point = focus.described.value?.cell;
  const pane = inspection.pane.value;
  const costs = (inspection.history.value ?? []).map(formatNumber);
  const listed = costs.length > LISTED_COSTS ? [costs[0], '…', ...costs.slice(2 - LISTED_COSTS)] : costs;
  const search = ui.searches.runOf(pane).player ? `${searchNames(ui)[pane]}: ` : '';
  return (
    <div class="cell-card">
      <h3>{point ? `${t.cell.heading} ${formatPoint(point)}` : t.cell.heading}</h3>
      <p>{point ? search + describeCell(ui, point, pane) : t.cell.hint}</p>
      <p>{listed.length > 0 && t.cell.history(listed.join(' → '))}</p>
      {inspection.cell !== null && <CellStates cell={inspection.cell} pane={pane} />}
      <p class="links" hidden={!point || !search}>
        <CommandButton name="firstVisit" />
        <CommandButton name="breakpoint" aria-pressed={inspection.breakpoints.value.has(inspection.cell ?? -1)} />
      </p>
    </div>
  );
}
