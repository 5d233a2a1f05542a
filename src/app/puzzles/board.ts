import { batch, computed, signal } from '@preact/signals';
import { documentOf } from '../../grid/document.ts';
import { clamp, type GridMap, type Point, pointOf } from '../../grid/map.ts';
import { PANE_COLOURS } from '../../paint/ramps.ts';
import { BuildGame } from '../../puzzles/build/game.ts';
import type { AnyGame } from '../../puzzles/games.ts';
import { routeTo } from '../../puzzles/predict/frontier.ts';
import { WalkGame } from '../../puzzles/walk/game.ts';
import type { AlgorithmId } from '../../search/registry.ts';
import { createPlayground, type Playground } from '../playground.ts';
import type { PaneState, SceneState } from '../state/scene-state.ts';
import { Fog } from './fog.ts';
import { WalkerMotion } from './walker-motion.ts';

/** In CSS pixels: a walk on a map with smaller cells begins zoomed in, to the second size. */
const [SMALLEST_CELL, ZOOMED_CELL] = [8, 24];
/** The camera keeps this many cells around the walker in view. */
const LOOK_AHEAD = 4;

/** The route that a game is about, and a cheaper one where there is one to show. */
function routesOf(game: AnyGame, showsCheapest: boolean): PaneState['routes'] {
  const [colour, cheaper] = [PANE_COLOURS[0], { colour: PANE_COLOURS[1], dotted: true }];
  if (game instanceof WalkGame) {
    return showsCheapest && game.done && game.stars < 3 ? [{ ...cheaper, cells: game.cheapest.cells }] : [];
  }
  const { route, cheaper: cells } =
    game instanceof BuildGame
      ? game.verdict
      : { route: game.frontier.arrival ? routeTo(game.frontier.arrival) : [], cheaper: [] };
  return [
    { colour, cells: route },
    { ...cheaper, cells },
  ].filter((each) => each.cells.length > 0);
}

export type BoardParts = Pick<Playground, 'host' | 'preferences' | 'notices' | 'camera'>;

/** What the stage shows of a game. It has a playground of its own, with no storage, so no saved map is ever touched. */
export class Board {
  readonly playground: Playground;
  readonly motion = new WalkerMotion();
  /** Whether an algorithm has the stage, to show how it would do it. */
  readonly watching = signal(false);
  readonly foggy = signal(false);
  readonly scene = computed((): SceneState | null => {
    const [scene, shown] = [this.playground.scene.value, this.shown.value];
    if (!scene) return null;
    if (!shown || this.watching.value) return { ...scene, outlines: { ...scene.outlines, grip: false } };
    const { game, fog } = shown;
    const walkers = game instanceof WalkGame ? [this.motion.walker] : [];
    const visible = game instanceof WalkGame && this.foggy.value && !game.done ? fog.seen : undefined;
    const pane = { ...scene.panes[0], walkers, visible, routes: routesOf(game, this.showsCheapest), highlights: [] };
    const outlines = { selection: null, resizing: null, brush: null, cursor: null, grip: false };
    return { ...scene, display: { ...scene.display, numbers: true }, panes: [pane], outlines };
  });
  private readonly shown = signal<{ game: AnyGame; fog: Fog } | null>(null);
  private showsCheapest = true;
  private previewed: GridMap | null = null;

  constructor({ host, preferences, notices, camera }: BoardParts) {
    const own = { ...host, store: null, local: null, embedded: true, clearAddress(): void {} };
    this.playground = createPlayground(own, { preferences, notices, camera });
    this.playground.tab.value = 'puzzles';
  }

  /** Shows the bare map of a walk that has yet to begin. A walk paints nothing, so its cells need no copy. */
  preview(map: GridMap): void {
    this.shown.value = null;
    this.load(map, null, map.cells);
    this.previewed = map;
  }

  /** Someone else's attempt has not earned the viewer a look at the cheapest route. */
  begin(game: AnyGame, showsCheapest: boolean): void {
    this.showsCheapest = showsCheapest;
    this.shown.value = { game, fog: new Fog(game.puzzle.map) };
    if (this.previewed !== game.puzzle.map) this.load(game.puzzle.map, null);
    this.previewed = null;
    this.update(game, true);
  }

  update(game: AnyGame, atOnce = false): void {
    const { editing, preferences } = this.playground;
    batch(() => {
      const fog = this.shown.peek()?.fog as Fog;
      this.shown.value = { game, fog };
      if (game instanceof BuildGame) {
        for (const [cell, value] of game.map.cells.entries()) {
          if (editing.map.cells[cell] !== value) editing.editor.setCells([cell], value);
        }
      } else if (game instanceof WalkGame) {
        fog.look(game);
        this.motion.follow(game, atOnce || preferences.system.value.reducedMotion);
        if (!atOnce) this.keepInView(game);
      }
    });
  }

  isHidden(cell: number): boolean {
    return this.scene.value?.panes[0].visible?.[cell] === 0;
  }

  /** Call once the pane has its size. */
  zoomToWalker(): void {
    const [{ camera }, game] = [this.playground, this.shown.peek()?.game];
    const [{ scale }, [pane]] = [camera.view.peek(), camera.layout.peek().viewports];
    if (!(game instanceof WalkGame) || game.done || !pane || scale >= SMALLEST_CELL) return;
    const { map } = game.puzzle;
    const [x, y] = pointOf(map, game.state.cell);
    // The walker goes in the middle, as far as that leaves no side of the pane empty.
    const edge = (at: number, cells: number, side: number): number => {
      const slack = side - cells * ZOOMED_CELL;
      return slack > 0 ? slack / 2 : clamp(side / 2 - at * ZOOMED_CELL, slack, 0);
    };
    camera.zoomBy(ZOOMED_CELL / scale);
    const { left, top } = camera.view.peek();
    camera.panBy(edge(x, map.width, pane.width) - left, edge(y, map.height, pane.height) - top);
  }

  watch(algorithm: AlgorithmId): void {
    const { editing, commands, preferences } = this.playground;
    this.load(editing.map, algorithm);
    commands.run(preferences.system.value.reducedMotion ? 'finish' : 'play');
  }

  stopWatching(): void {
    if (this.watching.value) this.load(this.playground.editing.map, null);
  }

  private load(map: GridMap, algorithm: AlgorithmId | null, cells: Uint16Array = map.cells.slice()): void {
    const document = documentOf({ ...map, cells }, '');
    batch(() => {
      this.watching.value = algorithm !== null;
      this.playground.documents.show({ ...document, panes: [{ algorithm }] });
    });
  }

  private keepInView({ puzzle: { map }, state }: WalkGame): void {
    const [x, y] = pointOf(map, state.cell);
    const corners: Point[] = [
      [Math.min(map.width - 1, x + LOOK_AHEAD), Math.min(map.height - 1, y + LOOK_AHEAD)],
      [Math.max(0, x - LOOK_AHEAD), Math.max(0, y - LOOK_AHEAD)],
    ];
    for (const point of [...corners, [x, y] as Point]) this.playground.camera.reveal(point);
  }
}
