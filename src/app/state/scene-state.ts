import type { ChangeLog } from '../../base/change-log.ts';
import type { CheckResult } from '../../check/check.ts';
import { brushFootprint } from '../../editor/shapes.ts';
import { type CellGrid, cellAt, type GridMap, type Point, type Rect } from '../../grid/map.ts';
import type { SearchPlayer } from '../../playback/search-player.ts';
import type { SearchState } from '../../search/core/operations.ts';
import type { StageLayout, View } from './camera.ts';
import type { Checking } from './checking.ts';
import type { DemoPicture, Demos } from './demos.ts';
import type { Generating } from './generating.ts';
import type { InspectionParts, NoPathReport, SearchInspection } from './inspection.ts';
import type { Look } from './look.ts';
import type { Chosen } from './preferences.ts';
import type { Race, Walker } from './race.ts';

export interface PaneState extends DemoPicture {
  readonly player: SearchPlayer | null;
  readonly selected: boolean;
  /** The cell whose route back is drawn. */
  readonly inspected: Point | null;
  /** The cell at which this search parts from the others. */
  readonly divergence: number | null;
  /** Empty until the searches have ended. A phone's one pane has them all. */
  readonly walkers: readonly Walker[];
  /** Cells that a sentence or a queue entry names. */
  readonly highlights: readonly number[];
  /** Shows the search in this one state, in place of each cell's best. */
  readonly onlyState?: SearchState | null;
  /** More routes to draw, each from its start, in a colour given as `#rrggbb`. */
  readonly routes?: readonly {
    readonly cells: ArrayLike<number>;
    readonly colour: string;
    readonly dotted?: boolean;
  }[];
  /** By cell: 0 where fog hides it. The markers and routes still show. */
  readonly visible?: Uint8Array;
}

/** Everything that the picture is drawn from. */
export interface SceneState {
  readonly layout: StageLayout;
  readonly view: View;
  readonly map: GridMap;
  /** The cells to draw: the map's, or those of a maze being carved. */
  readonly ground: { readonly grid: CellGrid; readonly changedCells: ChangeLog<Rect> };
  /** Null while it is being worked out. */
  readonly heaviest: number | null;
  readonly panes: readonly PaneState[];
  readonly look: Chosen['look'];
  readonly dark: boolean;
  readonly display: Chosen;
  readonly reducedMotion: boolean;
  readonly breakpoints: ReadonlySet<number>;
  readonly noPathReport: NoPathReport | null;
  readonly checked: CheckResult | null;
  /** `grip: false` leaves out the handle for resizing. */
  readonly outlines: Readonly<
    Record<'selection' | 'resizing' | 'brush', Rect | null> & { cursor: Point | null; grip?: boolean }
  >;
}

/** The parts of the state that the stage shows, and that commands act on. */
export interface ShownParts extends InspectionParts {
  readonly inspection: SearchInspection;
  readonly checking: Checking;
  readonly generating: Generating;
  readonly race: Race;
  readonly demos: Demos;
  readonly look: Look;
}

/** Null until there is a map to show. */
export function sceneStateOf(parts: ShownParts): SceneState | null {
  const { camera, editing, focus, settings, searches, inspection, preferences } = parts;
  if (!editing.ready.value) return null;
  const { runs, grid, cursor, playing, finished } = searches.live.value;
  const [carving, checked, hover] = [parts.generating.carving.value, parts.checking.result.value, focus.hover.value];
  void carving?.shown.value;
  // A checked answer is shown on the bare map.
  const bare = carving !== null || (checked !== null && cursor === 0);
  const shown = settings.shown(preferences.system.value.screen);
  const walkers = bare ? [] : parts.race.walkers;
  const named = focus.named.value ? [cellAt(editing.map, focus.named.value)] : [];
  const panes = shown.map((index): PaneState => {
    const player = bare ? null : (runs[index]?.player ?? null);
    const last = !playing && !finished && settings.explained.value === index ? player?.listener.last : null;
    return {
      player,
      onlyState: inspection.onlyState.value,
      walkers: walkers.filter(({ character }) => character === index || !shown.includes(character)),
      highlights: last && !player?.search.done ? [last.cell, ...named] : named,
      selected: settings.selected.value === index,
      inspected: inspection.pane.value === index && !editing.busy.value ? focus.inspected.value : null,
      divergence: (player && inspection.divergenceAt(cursor)?.cells.get(player)) ?? null,
      ...(!bare && parts.demos.running.value?.picture),
    };
  });
  const resizing = editing.resizing.value;
  const brush = hover && !resizing ? brushFootprint(hover, editing.footprint) : null;
  return {
    layout: camera.layout.value,
    view: camera.view.value,
    map: editing.map,
    ground: { grid: carving?.grid ?? editing.map, changedCells: (carving ?? editing).changedCells },
    heaviest: grid?.highestWeight ?? null,
    panes,
    look: parts.look.shown.value,
    dark: preferences.dark.value,
    display: preferences.chosen.value,
    reducedMotion: preferences.system.value.reducedMotion,
    breakpoints: inspection.breakpoints.value,
    noPathReport: inspection.noPathReport.value,
    checked,
    outlines: { selection: editing.editor.selection, resizing, brush, cursor: focus.cursor.value },
  };
}
