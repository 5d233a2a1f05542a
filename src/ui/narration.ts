import { formatNumber, formatPoint } from '../base/message.ts';
import { pointOf } from '../grid/map.ts';
import type { RecordedOperation } from '../playback/replay.ts';
import type { SearchPlayer } from '../playback/search-player.ts';
import { DISCOVER, EXPAND, IMPROVE } from '../search/core/operations.ts';
import type { AlgorithmId } from '../search/registry.ts';
import type { Ui } from './controls.ts';
import type { StepFacts } from './translations/algorithm-words.ts';

function factsOf(
  { playground }: Ui,
  { search, prepared }: SearchPlayer,
  { cell, cost, previousCost }: RecordedOperation,
  name: string,
): StepFacts {
  const { map } = playground.drawing;
  const { current } = search;
  const estimate = search.estimateOf(cell);
  // In a search from both ends, a cell that both have reached shows the numbers of only one of them.
  const sameSide = current >= 0 && search.isFromGoal(current) === search.actsFromGoal;
  return {
    name,
    cell: formatPoint(pointOf(map, cell)),
    cost: formatNumber(cost),
    previous: formatNumber(previousCost),
    estimate: formatNumber(estimate),
    total: formatNumber(cost + estimate),
    from: current >= 0 ? formatPoint(pointOf(map, current)) : null,
    sum: sameSide ? `${formatNumber(search.costOf(current))} + ${formatNumber(cost - search.costOf(current))} = ` : '',
    countsSteps: prepared.algorithm.counts === 'steps',
    fromGoal: search.actsFromGoal,
  };
}

function partingSentence({ playground, words }: Ui): string | null {
  const { inquiries, searches, drawing } = playground;
  const parting = inquiries.parting.value;
  if (parting?.position !== searches.race.cursor) return null;
  const choices = words.paneNames(searches.panes.value).flatMap((name, pane) => {
    const { lane } = searches.runOf(pane);
    const cell = lane ? parting.cells.get(lane) : undefined;
    return cell === undefined ? [] : [{ name, cell: cell === null ? null : formatPoint(pointOf(drawing.map, cell)) }];
  });
  return choices.length > 0 ? words.t.narration.parting(choices) : null;
}

/** What one pane's latest operation did, and why, with its real numbers. */
export function stepSentence(ui: Ui, pane: number): string | null {
  const { playground, words } = ui;
  const { lane, refusal } = playground.searches.runOf(pane);
  const { narration, algorithms } = words.t;
  const last = lane?.listener.last;
  const name = words.paneNames(playground.searches.panes.value)[pane];
  if (refusal) return words.say(refusal);
  if (!lane || !last) return null;
  if (lane.search.done) {
    const { found, steps, cost } = lane.search.outcome();
    const examined = formatNumber(lane.search.examined);
    return found ? narration.arrived(name, steps, formatNumber(cost), examined) : narration.blocked(name, examined);
  }
  const facts = factsOf(ui, lane, last, name);
  if (last.code === DISCOVER) return facts.from === null ? narration.begins(facts) : narration.discovers(facts);
  if (last.code === EXPAND) return algorithms[lane.prepared.algorithm.id as AlgorithmId].takes(facts);
  return last.code === IMPROVE ? narration.improves(facts) : narration.traces(facts);
}

export function lessonOf({ playground, words }: Ui): string | null {
  const { lesson } = playground.documents;
  return lesson && words.t.examples[lesson].lesson;
}

/** The line under the timeline. */
export function narration(ui: Ui): string {
  const { drawing, searches } = ui.playground;
  const { narration } = ui.words.t;
  if (!drawing.map.start) return narration.needsStart;
  if (drawing.map.goals.length === 0) return narration.needsGoal;
  if (searches.race.rewinding) return '…';
  const invitation = lessonOf(ui) ?? narration.ready;
  const idle = searches.panes.value.some((pane) => pane.algorithm) ? invitation : narration.noSearch;
  return partingSentence(ui) ?? stepSentence(ui, searches.explained) ?? idle;
}
