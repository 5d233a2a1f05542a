import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { fittedScale, type StageLayout } from '../app/state/camera.ts';
import type { Rect, Size } from '../grid/map.ts';
import { useUi } from './context.ts';
import { searchNames } from './narration.ts';

/** The room that a pane's heading and the gap between panes take. */
const HEADING = 44;
const GAP = 12;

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

/** Focuses the map in `pane`. It is told even if it has the focus already, as opening a map may have selected another. */
export function focusPane(pane: ParentNode, focusVisible = false): void {
  const viewport = pane.querySelector<HTMLElement>('.viewport');
  if (viewport === document.activeElement) viewport?.dispatchEvent(new FocusEvent('focus'));
  viewport?.focus({ preventScroll: true, focusVisible });
}

type Heading = (props: { index: number }) => VNode;

/** `index` is that of the pane in the settings, or null for one that a tab has put on the stage. */
function Pane({ index, Heading }: { index: number | null; Heading: Heading }): VNode {
  const ui = useUi();
  const { searches, settings, words, t } = ui;
  const refusal = index === null ? null : searches.runOf(index).refusal;
  const label = index === null ? t.panel.map : t.paneLabel(index + 1, searchNames(ui)[index]);
  const select = (): unknown => index !== null && settings.select(index);
  return (
    <div class="pane" data-selected={settings.selected.value === index || undefined}>
      <div class="pane-heading">
        <Heading index={index ?? 0} />
      </div>
      <div
        class="viewport"
        role="application"
        tabIndex={0}
        aria-label={label}
        aria-describedby={index === null ? 'stage-keys' : 'cursor-keys'}
        onFocus={select}
      />
      {refusal && <p class="refusal">{words.say(refusal)}</p>}
    </div>
  );
}

/** Lays the panes out for a map, and says where they lie. */
function arrange(stage: HTMLElement, map: Size): StageLayout {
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
export function Stage({ Heading }: { Heading: Heading }): VNode {
  const { settings, scene, stageOwner, preferences, camera, t } = useUi();
  const stage = useRef<HTMLDivElement>(null);
  const size = useComputed(() => `${scene.value?.map.width} ${scene.value?.map.height}`).value;
  const count = useComputed(() => scene.value?.panes.length ?? 0).value;
  const shown = stageOwner.value ? null : settings.shown(preferences.system.value.screen);
  useLayoutEffect(() => {
    const element = stage.current as HTMLElement;
    const measure = (): unknown =>
      element.clientWidth > 0 && scene.value && camera.setLayout(arrange(element, scene.value.map));
    const observer = new ResizeObserver(measure);
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    measure();
    for (const part of [element, ...element.querySelectorAll('.viewport')]) observer.observe(part);
    density.onchange = measure;
    return () => {
      observer.disconnect();
      density.onchange = null;
    };
  }, [count, size, useComputed(() => camera.layout.value.pixelRatio).value]);
  return (
    <div class="stage" ref={stage}>
      {Array.from({ length: count }, (_, at) => (
        <Pane key={at} index={shown?.[at] ?? null} Heading={Heading} />
      ))}
      <canvas />
      <p id="cursor-keys" hidden>
        {t.cursorKeysHint}
      </p>
    </div>
  );
}
