import { formatNumber } from '../base/message.ts';
import type { TimedRoute } from '../playback/timed-route.ts';
import type { Ui } from './context.ts';
import { verdictSentences } from './narration.ts';

const MOST_STEPS_READ = 10_000;

/** The costs of the cheapest and the dearest step, among the first of each walk. */
function extremesOf(walks: readonly (TimedRoute | null)[]): [lightest: number, heaviest: number] {
  let [lightest, heaviest] = [Infinity, 0];
  for (const walk of walks) {
    for (let place = 0; walk && place < Math.min(walk.steps, MOST_STEPS_READ); place++) {
      const cost = walk.costAt(place + 1) - walk.costAt(place);
      [lightest, heaviest] = [Math.min(lightest, cost), Math.max(heaviest, cost)];
    }
  }
  return [lightest, heaviest];
}

/** The sentence that leads: the question until the searches end, then the race, then the verdict. */
export function headline(ui: Ui): string {
  const { race, editing, settings, documents, words } = ui;
  const { headline, narration } = words.t;
  const searches = settings.panes.value.filter((pane) => pane.algorithm).length;
  if (!editing.map.start) return narration.needsStart;
  if (editing.map.goals.length === 0) return narration.needsGoal;
  if (searches === 0) return narration.noSearch;
  if (race.phase.value === 'over') return verdictSentences(ui)[0] ?? '';
  if (race.phase.value === 'walking') {
    const [lightest, heaviest] = extremesOf(race.walks.value.filter((walk) => !walk?.anyAngle)).map(formatNumber);
    const walking = headline.walking(race.walks.value.filter(Boolean).length);
    return lightest === heaviest || heaviest === '0'
      ? walking
      : walking + words.t.betweenSentences + headline.pace(lightest, heaviest);
  }
  const lesson = documents.lesson.value;
  if (lesson) return words.t.examples[lesson].title;
  const isMarsh = editing.untouched && editing.origin.recipe.generator === 'marsh';
  return isMarsh ? headline.marsh : headline.question(searches);
}
