import { isAnyAngle } from '../app/state/race.ts';
import { formatNumber, formatPoint } from '../base/message.ts';
import { verdict } from '../compare/verdict.ts';
import { pointOf } from '../grid/map.ts';
import type { RecordedOperation } from '../playback/replay.ts';
import type { SearchPlayer } from '../playback/search-player.ts';
import { DISCOVER, EXPAND, IMPROVE, PATH } from '../search/core/operations.ts';
import type { AlgorithmId } from '../search/registry.ts';
import type { Ui } from './context.ts';
import { describeState } from './describe-state.ts';
import type { StepFacts } from './translations/algorithm-words.ts';
import type { PageWords } from './translations/en.ts';

type Parts = Pick<Ui, 'editing' | 'settings' | 'searches' | 'inspection' | 'documents' | 'demos' | 'words'>;

/** An any-angle route has straight lines for steps. */
export function lengthOf({ steps, anyAngle }: { steps: number; anyAngle?: boolean }, { bars }: PageWords): string {
  return anyAngle ? bars.lines(steps) : bars.steps(steps);
}

function factsOf(
  { editing, words }: Parts,
  player: SearchPlayer,
  { cell, cost, previousCost }: RecordedOperation,
  name: string,
): StepFacts {
  const { map } = editing;
  const { search, prepared } = player;
  const { states, actsFromGoal } = search;
  const current = isAnyAngle(player) ? search.parentOf(cell) : search.current;
  const estimate = states?.latest?.estimate ?? search.estimateOf(cell, actsFromGoal);
  const base = current < 0 ? null : (states?.current?.cost ?? search.costFrom(current, actsFromGoal));
  const state = states?.latest && describeState(states.latest.state, map, words.t);
  const point = formatPoint(pointOf(map, cell));
  return {
    name,
    cell: state ? words.t.state.at(point, state) : point,
    cost: formatNumber(cost),
    previous: formatNumber(previousCost),
    estimate: formatNumber(estimate),
    total: formatNumber(cost + estimate),
    from: current >= 0 ? formatPoint(pointOf(map, current)) : null,
    sum: base === null ? '' : `${formatNumber(base)} + ${formatNumber(cost - base)} = `,
    countsSteps: prepared.algorithm.counts === 'steps',
    fromGoal: actsFromGoal,
  };
}

/** The panes' names. An automatic pane adds the algorithm that it chose. */
export function searchNames({ settings, searches, demos, words }: Parts): string[] {
  if (demos.shown.value) return [words.paneName({ algorithm: demos.shown.value })];
  const panes = settings.panes.value;
  return words.paneNames(panes).map((name, pane) => {
    const chosen = panes[pane].algorithm === 'auto' && searches.runOf(pane).player?.prepared.algorithm.id;
    return chosen ? `${name} (${words.paneName({ algorithm: chosen })})` : name;
  });
}

function divergenceSentence(ui: Parts): string | null {
  const { inspection, searches, editing, words } = ui;
  const divergence = inspection.divergenceAt(searches.state.value.cursor);
  if (!divergence) return null;
  const choices = searchNames(ui).flatMap((name, pane) => {
    const { player } = searches.runOf(pane);
    const cell = player ? divergence.cells.get(player) : undefined;
    return cell === undefined ? [] : [{ name, cell: cell === null ? null : formatPoint(pointOf(editing.map, cell)) }];
  });
  return choices.length > 0 ? words.t.narration.divergence(choices) : null;
}

/** What one pane's latest operation did, and why, with its real numbers. */
export function stepSentence(ui: Parts, pane: number): string | null {
  const { searches, words } = ui;
  const { player, refusal } = searches.runOf(pane);
  const { narration, algorithms } = words.t;
  const last = player?.listener.last;
  const name = searchNames(ui)[pane];
  if (refusal) return words.say(refusal);
  if (!player || !last) return null;
  if (player.search.done) {
    const { found, steps, cost } = player.search.outcome();
    const examined = formatNumber(player.search.examined);
    return found
      ? narration.arrived(
          name,
          lengthOf({ steps, anyAngle: isAnyAngle(player) }, words.t),
          formatNumber(cost),
          examined,
        )
      : narration.blocked(name, examined);
  }
  const facts = factsOf(ui, player, last, name);
  const { takes } = algorithms[player.prepared.algorithm.id as AlgorithmId];
  const finds = facts.from === null ? narration.begins : narration.discovers;
  const say = { [DISCOVER]: finds, [EXPAND]: takes, [IMPROVE]: narration.improves, [PATH]: narration.traces };
  return [say[last.code](facts), ...whichEnd(ui, player, last)].join(words.t.betweenSentences);
}

/** In a search from both ends, says where a number is counted from if that is not plain. */
function whichEnd({ words }: Parts, { search }: SearchPlayer, { code, cell }: RecordedOperation): string[] {
  const saidFromGoal = code !== PATH && search.actsFromGoal;
  const shownFromGoal = search.isFromGoal(cell);
  const { otherEnd, fromGoal } = words.t.narration;
  if (saidFromGoal !== shownFromGoal) return [otherEnd(formatNumber(search.costOf(cell)), shownFromGoal)];
  return saidFromGoal ? [fromGoal] : [];
}

/** A pause on a breakpoint is explained by the pane that hit it, whichever is selected. */
function breakpointSentence(ui: Parts): string | null {
  const { settings, searches, inspection, editing } = ui;
  const playback = searches.state.value;
  if (playback.playing || playback.finished) return null;
  for (const pane of [settings.explained.value, ...settings.panes.value.keys()]) {
    const last = searches.runOf(pane).player?.listener.last;
    if (last?.position !== playback.cursor || !inspection.breakpoints.value.has(last.cell)) continue;
    const { narration, betweenSentences } = ui.words.t;
    const cell = formatPoint(pointOf(editing.map, last.cell));
    return narration.breakpoint(cell) + betweenSentences + stepSentence(ui, pane);
  }
  return null;
}

/** The line under the headline: the latest step or, with none to tell of, the lesson. */
export function narration(ui: Parts): string {
  const { settings, searches, documents, editing, words } = ui;
  const { rewinding, finished, players } = searches.state.value;
  const lesson = documents.lesson.value && words.t.examples[documents.lesson.value].lesson;
  if (rewinding) return '…';
  const closing = finished && (lesson ?? verdictSentences(ui)[1]);
  if (closing) return closing;
  const idle = lesson ?? (players.length > 0 || editing.busy.value ? words.t.narration.ready : '');
  return divergenceSentence(ui) ?? breakpointSentence(ui) ?? stepSentence(ui, settings.explained.value) ?? idle;
}

/** The comparison, once every search's result is known: a sentence on the routes, and perhaps one on the effort. */
export function verdictSentences(ui: Parts): string[] {
  const { searches, editing, inspection, words } = ui;
  const { grid, length, players } = searches.state.value;
  const entries = searchNames(ui).flatMap((name, pane) => {
    const { player } = searches.runOf(pane);
    return player?.summary && !player.summary.failure
      ? [
          {
            ...player.summary,
            name,
            anyAngle: isAnyAngle(player),
            promisesCheapest: player.prepared.promise.kind === 'cheapest',
          },
        ]
      : [];
  });
  if (!grid || length === null || entries.length === 0) return [];
  const report = inspection.noPathReport.value;
  if (report?.walls) return [words.t.noPathReport(report.walls.length)];
  // One weight is the reason for a tie only where a search ignores weights.
  const countsSteps = players.some(({ prepared }) => prepared.algorithm.counts === 'steps');
  const facts = { oneWeight: countsSteps && grid.lowestWeight === grid.highestWeight, moves: editing.map.rules.moves };
  return verdict(entries, facts).map((message) => words.say(message));
}
