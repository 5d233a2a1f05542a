import { HEAT_STOPS, VISIT_STOPS } from '../paint/ramps.ts';
import type { Ui } from './controls.ts';
import { el } from './dom.ts';

const DONE_STOPS = { plain: ['var(--done)', 'var(--done)'], heat: HEAT_STOPS, visits: VISIT_STOPS };

export function legend({ playground, words }: Ui): HTMLElement {
  const shading = (): keyof typeof DONE_STOPS => playground.preferences.chosen.value.shading;
  const item = (
    name: 'examining' | 'found' | 'improved' | 'path' | 'heavy' | 'goalSide',
    hidden?: () => boolean,
  ): HTMLElement => el('li', { hidden }, el('span', { class: `key key-${name}` }), () => words.t.legend[name]);
  const doneKey = el('span', {
    class: 'key',
    style: () => `background: linear-gradient(90deg, ${DONE_STOPS[shading()]})`,
  });
  return el(
    'ul',
    { class: 'legend', 'aria-label': () => words.t.legend.label },
    item('examining'),
    item('found'),
    item('improved'),
    el('li', {}, doneKey, () => words.t.legend.done[shading()]),
    item(
      'goalSide',
      () =>
        shading() !== 'plain' ||
        !playground.searches.panes.value.some(({ algorithm }) => algorithm?.startsWith('bidirectional')),
    ),
    item('path'),
    item('heavy'),
    el('li', { class: 'numbers' }, () => words.t.legend.numbers(shading() === 'visits')),
  );
}
