import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { fittedScale, type Layout } from '../app/state/camera.ts';
import type { PaneRun } from '../app/state/pane-runs.ts';
import { formatNumber } from '../base/message.ts';
import type { Rect, Size } from '../grid/map.ts';
import { type Ui, useUi } from './context.ts';
import { PaneDot } from './controls.tsx';
import { searchNames } from './narration.ts';
import type { PageWords } from './translations/en.ts';

/** The room that a pane's heading and the gap between panes take. */
const HEADING = 30;
const GAP = 8;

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

/** A pane that has the focus already hears of none, though opening a map may have selected another. */
export function focusPane({ settings }: Pick<Ui, 'settings'>, index: number, focusVisible = false): void {
  settings.select(index);
  document.querySelectorAll<HTMLElement>('.viewport')[index]?.focus({ preventScroll: true, focusVisible });
}

function statusOf({ player, refusal }: PaneRun, rewinding: boolean, { status, noPath }: PageWords): string {
  if (refusal) return status.refused;
  if (!player || player.search.operations === 0) return '';
  if (rewinding) return '…';
  const { search } = player;
  if (!search.done) return search.drawn > 0 ? status.tracing : status.searching(formatNumber(search.queueSize));
  const { found, steps, cost } = search.outcome();
  return found ? status.arrived(steps, formatNumber(cost)) : noPath;
}

function Pane({ index }: { index: number }): VNode {
  const ui = useUi();
  const { searches, settings, words, t } = ui;
  const [name, run] = [searchNames(ui)[index], searches.runOf(index)];
  return (
    <div class="pane" data-selected={settings.selected.value === index || undefined}>
      <div class="pane-heading">
        <PaneDot pane={index} />
        <h2>{name}</h2>
        <span class="pane-status">{statusOf(run, searches.state.value.rewinding, t)}</span>
      </div>
      <div
        class="viewport"
        role="application"
        tabIndex={0}
        aria-label={t.paneLabel(index + 1, name)}
        aria-describedby="cursor-keys"
        onFocus={() => settings.select(index)}
      />
      {run.refusal && <p class="refusal">{words.say(run.refusal)}</p>}
    </div>
  );
}

/** Lays the panes out for a map, and says where they lie. */
function arrange(stage: HTMLElement, map: Size): Layout {
  const box = stage.getBoundingClientRect();
  const elements = [...stage.querySelectorAll('.viewport')];
  stage.style.setProperty('--columns', String(bestColumns(box, map, Math.max(1, elements.length))));
  const viewports = elements.map((viewport): Rect => {
    const { x, y, width, height } = viewport.getBoundingClientRect();
    return { x: x - box.x, y: y - box.y, width, height };
  });
  // A canvas stretched by even a fraction of a pixel is blurred.
  const snapped = (length: number): string => `${Math.round(length * devicePixelRatio) / devicePixelRatio}px`;
  Object.assign(stage.querySelector('canvas')?.style ?? {}, { width: snapped(box.width), height: snapped(box.height) });
  return { stage: { width: box.width, height: box.height }, viewports, pixelRatio: devicePixelRatio };
}

/** The panes, with one canvas over them all. */
export function Stage(): VNode {
  const { settings, editing, camera, t } = useUi();
  const stage = useRef<HTMLDivElement>(null);
  const size = useComputed(() => `${editing.map.width} ${editing.map.height}`).value;
  const count = settings.panes.value.length;
  useLayoutEffect(() => {
    const element = stage.current as HTMLElement;
    const measure = (): unknown => element.clientWidth > 0 && camera.setLayout(arrange(element, editing.map));
    const observer = new ResizeObserver(measure);
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    measure();
    observer.observe(element);
    density.onchange = measure;
    return () => {
      observer.disconnect();
      density.onchange = null;
    };
  }, [count, size, useComputed(() => camera.layout.value.pixelRatio).value]);
  return (
    <div class="stage" ref={stage}>
      {settings.panes.value.map((_, index) => (
        <Pane key={index} index={index} />
      ))}
      <canvas />
      <p id="cursor-keys" hidden>
        {t.cursorKeysHint}
      </p>
    </div>
  );
}
