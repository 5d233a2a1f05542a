import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import type { Rules } from '../grid/map.ts';
import { hasStates } from '../grid/rules.ts';
import type { SearchState } from '../search/core/operations.ts';
import { stateId } from '../search/core/state-view.ts';
import { useUi } from './context.ts';
import { Button } from './controls.tsx';
import { describeState } from './describe-state.ts';
import type { PageWords } from './translations/en.ts';

/** Names every rule that is not the usual one, so that no result is a surprise. */
export function namesOfRules({ moves, countStart, ...rules }: Rules, t: PageWords): string[] {
  const phrases = t.rules.phrases(rules).map((phrase) => phrase[0].toUpperCase() + phrase.slice(1));
  return [...(moves === '4' ? [] : [t.moves[moves]]), ...(countStart ? [t.panel.countStart] : []), ...phrases];
}

/** The states that the explained search has met so far. Choosing one shows it alone. */
function States(): VNode {
  const { searches, settings, inspection, editing, t } = useUi();
  const { onlyState } = inspection;
  const chosen = onlyState.value;
  const met = searches.runOf(settings.explained.value).player?.search.states?.met() ?? [];
  const isChosen = (state: SearchState | null): boolean => (state && stateId(state)) === (chosen && stateId(chosen));
  const choice = (state: SearchState | null): VNode => (
    <Button class="" aria-pressed={isChosen(state)} onClick={() => Object.assign(onlyState, { value: state })}>
      {state ? describeState(state, editing.map, t) : t.state.best}
    </Button>
  );
  return (
    <div class="states" role="group" aria-label={t.state.label}>
      {[null, ...met, ...(chosen && !met.some(isChosen) ? [chosen] : [])].map(choice)}
    </div>
  );
}

/** Above the map on the stage: its rules, and the states that they make. */
export function MapStrip(): VNode | null {
  const { scene, stageOwner, editing, settings, t } = useUi();
  const rules = useComputed(() => scene.value?.map.rules).value;
  // As the map last came to rest, so that the first door painted does not move the map under the brush.
  const showsStates =
    !stageOwner.value && settings.panes.value.some((pane) => pane.algorithm) && hasStates(editing.fingerprint.value);
  const named = rules ? namesOfRules(rules, t) : [];
  if (named.length === 0 && !showsStates) return null;
  return (
    <div class="map-strip">
      {named.length > 0 && (
        <ul class="rules-in-use" aria-label={t.rules.label}>
          {named.map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      )}
      {showsStates && <States />}
    </div>
  );
}
