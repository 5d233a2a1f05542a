import { RULER } from '../../app/state/camera.ts';
import type { SceneState } from '../../app/state/scene-state.ts';
import type { Rect } from '../../grid/map.ts';

/** In CSS pixels: the paper round the panes, the room round a map for what spills over its edge, and a heading. */
export const [MARGIN, SPILL, HEADING] = [10, 12, 30];
export const LEGEND_ROW = 26;
const LARGEST_CELL = 56;
const NARROWEST_PANE = 260;
const UNSHOWN: Rect = { x: 0, y: 0, width: 0, height: 0 };

export interface Sizing {
  /** In CSS pixels: the longer side of the map that is aimed for, and how far it may grow to keep a pixel a cell. */
  readonly side: number;
  readonly limit: number;
  readonly pixelRatio: number;
}

/** The state with the whole map in view, the wanted panes side by side, and nothing that follows the pointer. */
export function laidOut(state: SceneState, wanted: readonly number[], { side, limit, pixelRatio }: Sizing): SceneState {
  const { width, height } = state.map;
  const longer = Math.max(width, height);
  const fitted = Math.min(LARGEST_CELL, side / longer);
  const scale =
    fitted >= 4 ? Math.floor(fitted * pixelRatio) / pixelRatio : Math.min(Math.max(1, fitted), limit / longer);
  const rulers = state.display.rulers ? RULER : 0;
  const pane = {
    width: Math.max(NARROWEST_PANE, Math.ceil(width * scale) + 2 * SPILL + rulers),
    height: Math.ceil(height * scale) + 2 * SPILL + rulers,
  };
  const columns = wanted.length === 4 ? 2 : pane.width > 2.5 * pane.height ? 1 : wanted.length;
  const viewports = state.panes.map((_, index): Rect => {
    const place = wanted.indexOf(index);
    const [x, y] = [(place % columns) * pane.width, Math.floor(place / columns) * (pane.height + HEADING)];
    return place < 0 ? UNSHOWN : { x: MARGIN + x, y: MARGIN + HEADING + y, ...pane };
  });
  const stage = {
    width: 2 * MARGIN + columns * pane.width,
    height: MARGIN + Math.ceil(wanted.length / columns) * (pane.height + HEADING),
  };
  return {
    ...state,
    layout: { stage, viewports, pixelRatio },
    view: { scale, left: Math.floor((pane.width + rulers - width * scale) / 2), top: SPILL + rulers },
    panes: state.panes.map((shown) => ({ ...shown, inspected: null })),
    outlines: { selection: null, resizing: null, brush: null, cursor: null, grip: false },
  };
}
