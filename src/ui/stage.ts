import { computed, effect, signal, untracked } from '@preact/signals-core';
import { fittedScale } from '../app/state/camera.ts';
import { formatNumber } from '../base/message.ts';
import { MAX_PANES } from '../grid/document.ts';
import type { Rect, Size } from '../grid/map.ts';
import { PANE_COLOURS } from '../paint/ramps.ts';
import { onPulse, type Ui } from './controls.ts';
import { el } from './dom.ts';
import { searchNames } from './narration.ts';

/** The room that a pane's heading and the gap between panes take. */
const HEADING = 30;
const GAP = 8;

export interface Stage {
  readonly element: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  focusPane(index: number, focusVisible?: boolean): void;
}

/** The number of columns that shows the map largest; of equals, the most. */
function bestColumns(stage: Size, map: Size, panes: number): number {
  const scaleWith = (columns: number): number => {
    const rows = Math.ceil(panes / columns);
    return fittedScale({ width: stage.width / columns - GAP, height: stage.height / rows - GAP - HEADING }, map);
  };
  return [panes, 2, 1]
    .filter((columns) => columns <= panes)
    .reduce((best, columns) => (scaleWith(columns) > scaleWith(best) * 1.1 ? columns : best));
}

function statusOf({ playground, words }: Ui, index: number): string {
  const { player, refusal } = playground.searches.runOf(index);
  const { status } = words.t;
  if (refusal) return status.refused;
  if (!player || player.search.operations === 0) return '';
  if (playground.searches.playback.rewinding) return '…';
  if (!player.search.done)
    return player.search.drawn > 0 ? status.tracing : status.searching(formatNumber(player.search.queueSize));
  const { found, steps, cost } = player.search.outcome();
  return found ? status.arrived(steps, formatNumber(cost)) : words.t.noPath;
}

function pane(ui: Ui, index: number): { element: HTMLElement; viewport: HTMLElement } {
  const { playground, words } = ui;
  const { searches } = playground;
  const name = onPulse(ui, () => searchNames(ui)[index] ?? '');
  const refusal = onPulse(ui, () => searches.runOf(index).refusal);
  const viewport = el('div', {
    class: 'viewport',
    role: 'application',
    tabindex: 0,
    'aria-label': () => words.t.paneLabel(index + 1, name()),
    'aria-describedby': 'cursor-keys',
    onfocus(): void {
      searches.selected.value = index;
    },
  });
  const element = el(
    'div',
    { class: 'pane', hidden: true, 'data-selected': () => searches.selected.value === index },
    el(
      'div',
      { class: 'pane-heading' },
      el('span', { class: 'dot', style: `background: ${PANE_COLOURS[index]}` }),
      el('h2', {}, name),
      el(
        'span',
        { class: 'pane-status' },
        onPulse(ui, () => statusOf(ui, index)),
      ),
    ),
    viewport,
    el('p', { class: 'refusal', hidden: () => !refusal() }, () => {
      const message = refusal();
      return message && words.say(message);
    }),
  );
  return { element, viewport };
}

/** The panes, with one canvas over them all. It tells the playground where they lie. */
export function stage(ui: Ui): Stage {
  const { playground, words } = ui;
  const panes = Array.from({ length: MAX_PANES }, (_, index) => pane(ui, index));
  const canvas = el('canvas', { 'aria-hidden': 'true' });
  const keysHint = el('p', { id: 'cursor-keys', hidden: true }, () => words.t.cursorKeysHint);
  const element = el('div', { class: 'stage' }, ...panes.map((each) => each.element), canvas, keysHint);
  const resized = signal(0);
  const paneCount = computed(() => playground.searches.panes.value.length);
  const mapSize = computed(onPulse(ui, () => `${playground.editing.map.width} ${playground.editing.map.height}`));

  const measure = (count: number): void => {
    const box = element.getBoundingClientRect();
    if (box.width === 0) return;
    element.style.setProperty('--columns', String(bestColumns(box, playground.editing.map, Math.max(1, count))));
    for (const [index, each] of panes.entries()) each.element.hidden = index >= count;
    const viewports = panes.slice(0, count).map(({ viewport }): Rect => {
      const { x, y, width, height } = viewport.getBoundingClientRect();
      return { x: x - box.x, y: y - box.y, width, height };
    });
    // A canvas stretched by even a fraction of a pixel is blurred.
    const snapped = (length: number): string => `${Math.round(length * devicePixelRatio) / devicePixelRatio}px`;
    Object.assign(canvas.style, { width: snapped(box.width), height: snapped(box.height) });
    playground.setLayout({ stage: { width: box.width, height: box.height }, viewports, pixelRatio: devicePixelRatio });
  };
  effect(() => {
    const [count] = [paneCount.value, mapSize.value, resized.value];
    untracked(() => measure(count));
  });
  const remeasure = (): void => void resized.value++;
  const followDensity = (): void => {
    remeasure();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followDensity, { once: true });
  };
  followDensity();
  new ResizeObserver(remeasure).observe(element);
  return {
    element,
    canvas,
    focusPane(index, focusVisible = false): void {
      // A pane that has the focus already hears of none, though opening a map may have selected another.
      playground.searches.selected.value = index;
      panes[index].viewport.focus({ preventScroll: true, focusVisible });
    },
  };
}
