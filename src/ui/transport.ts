import { effect } from '@preact/signals-core';
import { Pause, Play, SkipBack, SkipForward, StepBack, StepForward } from 'lucide';
import { formatNumber } from '../base/message.ts';
import { commandAttributes, commandButton, onPulse, type Ui } from './controls.ts';
import { el, icon } from './dom.ts';

export function transport(ui: Ui): HTMLElement {
  const { playground, words } = ui;
  const { playback } = playground.searches;
  const playing = onPulse(ui, () => playback.playing);
  const position = onPulse(ui, () =>
    words.t.position(formatNumber(playback.cursor), playback.length === null ? '…' : formatNumber(playback.length)),
  );
  const timeline = el('input', {
    type: 'range',
    class: 'timeline',
    min: 0,
    step: 1,
    'aria-label': () => words.t.timeline,
    'aria-valuetext': position,
  });
  effect(
    onPulse(ui, () => {
      void playground.scheduler.progress.value;
      // While a seek is being worked out, the thumb stays where it was put.
      const at = playback.playing || playback.target === Infinity ? playback.cursor : playback.target;
      const length = Math.max(playback.length ?? 0, at);
      timeline.max = String(length);
      timeline.value = String(at);
      timeline.style.setProperty('--played', `${length && (100 * at) / length}%`);
    }),
  );
  timeline.addEventListener('input', () => {
    playback.seek(timeline.valueAsNumber);
    playground.redraw();
  });
  return el(
    'div',
    { class: 'transport' },
    commandButton(ui, 'restart', SkipBack),
    commandButton(ui, 'stepBack', StepBack),
    el(
      'button',
      { class: 'primary play', 'data-playing': playing, ...commandAttributes(ui, 'play') },
      icon(Play),
      icon(Pause),
      el('span', {}, () => (playing() ? words.t.pause : words.t.play)),
    ),
    commandButton(ui, 'step', StepForward),
    commandButton(ui, 'finish', SkipForward),
    timeline,
    el('span', { class: 'position' }, position),
  );
}
