import { signal } from '@preact/signals';
import { cellAt, contains, type Point, pointOf, samePoint, WALL } from '../../grid/map.ts';
import type { Step } from '../../grid/step-rules.ts';
import { moveOf, type WalkGame } from '../../puzzles/walk/game.ts';
import { heldStep, runFrom, stepsToward, stepToward } from '../../puzzles/walk/steering.ts';
import type { Drag, PanePointer, PointerButton } from '../modes/mode.ts';
import { PickingMode } from './picking-mode.ts';

/** A held key waits this long after its first step, and this long after each of the rest. */
const [HOLD_MS, RUN_MS] = [200, 85];
/** In CSS pixels: how near the walker a press takes hold of it, and how far a finger must move to swipe. */
const [GRIP, SWIPE] = [22, 22];
/** A finger that has left the walker further behind than this has lost it. */
const LONGEST_CATCH_UP = 3;

/** Steers the walker by keys, swipe, tap and tracing. */
export class WalkingMode extends PickingMode {
  /** The direction of the key that is down, and how long until it next steps. */
  readonly held = signal<{ direction: Point; waitMs: number } | null>(null);

  private get game(): WalkGame {
    return this.parts.session.game as WalkGame;
  }

  protected override get home(): Point {
    return pointOf(this.game.puzzle.map, this.game.state.cell);
  }

  /** The jumps through a portal that are open now. */
  get jumps(): Step[] {
    const { walk, state, done } = this.game;
    return done ? [] : walk.stepsFrom(state).filter(({ kind }) => kind === 'portal');
  }

  override press(pointer: PanePointer, button: PointerButton): Drag | null {
    const { camera, session } = this.parts;
    if (button !== 'main' || this.game.done) return this.parts.viewing.press(pointer, 'pan');
    session.cursor.value = null;
    const [[x, y], [homeX, homeY]] = [camera.toMap(pointer.at), this.home];
    const reach = Math.max(0.75, GRIP / camera.view.value.scale);
    return Math.hypot(x - homeX - 0.5, y - homeY - 0.5) <= reach ? this.trace(pointer.at) : this.swipe(pointer.at);
  }

  /** With Shift, or for a knight, the arrows move a cursor and Enter goes there. */
  movesCursor(shift: boolean): boolean {
    return shift || this.game.puzzle.map.rules.moves === 'knight';
  }

  override move(direction: Point, shift: boolean): void {
    if (this.movesCursor(shift)) {
      super.move(direction, shift);
      return;
    }
    this.parts.session.cursor.value = null;
    this.take(this.firstStep(direction));
  }

  /** As `move`, and then runs on until `held` is cleared. */
  hold(direction: Point): void {
    const before = this.game.moves.length;
    this.move(direction, false);
    this.held.value = this.game.moves.length > before ? { direction, waitMs: HOLD_MS } : null;
  }

  run(elapsedMs: number): void {
    const held = this.held.value;
    if (!held) return;
    held.waitMs -= elapsedMs;
    if (held.waitMs > 0) return;
    held.waitMs += RUN_MS;
    const { walk, state, trail } = this.game;
    const step = heldStep(walk, state, trail.at(-2)?.state.cell ?? -1, held.direction);
    if (!step || !this.take([step])) this.held.value = null;
  }

  override enter(): void {
    const { jumps } = this;
    if (jumps.length === 1 && !this.parts.session.cursor.value) this.take(jumps);
    else if (jumps.length > 1 || this.parts.session.cursor.value) super.enter();
  }

  protected override pick(point: Point): void {
    const { walk, state, done } = this.game;
    const { session } = this.parts;
    if (done || !contains(walk.map, point)) return;
    const jumps = samePoint(point, this.home) ? this.jumps : null;
    if (this.take(jumps ? jumps.slice(0, Number(jumps.length === 1)) : stepsToward(walk, state, point)))
      session.cursor.value = null;
    else if (!jumps) {
      const obstacle = walk.obstacle(state, point);
      session.remark.value = obstacle && obstacle.rule !== 'moves' ? { kind: 'blocked', obstacle } : { kind: 'tooFar' };
    }
  }

  take(steps: readonly Step[]): boolean {
    return this.parts.session.play(steps.map(moveOf));
  }

  /** The step in a direction, or none and a remark on why not. A plain wall needs no remark. */
  private firstStep(direction: Point): Step[] {
    const [{ walk, state, done }, [x, y]] = [this.game, this.home];
    const step = stepToward(walk, state, direction);
    const obstacle = !step && !done && walk.obstacle(state, [x + direction[0], y + direction[1]]);
    if (obstacle && !['wall', 'outside', 'moves'].includes(obstacle.rule))
      this.parts.session.remark.value = { kind: 'blocked', obstacle };
    return step ? [step] : [];
  }

  /** Each new direction of the finger runs to the next choice. A press that never moves is a tap. */
  private swipe(from: Point): Drag {
    const sectors = this.game.puzzle.map.rules.moves === '4' ? 4 : 8;
    let [anchor, last]: [Point, Point | null] = [from, null];
    return {
      move: (at): void => {
        const [across, down] = [at[0] - anchor[0], at[1] - anchor[1]];
        if (Math.hypot(across, down) < SWIPE) return;
        const angle = (Math.round((Math.atan2(down, across) * sectors) / (2 * Math.PI)) * 2 * Math.PI) / sectors;
        const direction: Point = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
        const { walk, state } = this.game;
        if (!samePoint(direction, last))
          this.take(this.firstStep(direction).flatMap((step) => runFrom(walk, state, step)));
        [anchor, last] = [at, direction];
      },
      end: () => last === null && this.pick(this.parts.camera.cellAt(from)),
      cancel(): void {},
    };
  }

  /** The walker follows the finger. Drawing back over this stroke rubs it out, unless the step had gained something. */
  private trace(from: Point): Drag {
    const { camera, session } = this.parts;
    const movesBefore = this.game.moves.length;
    let [last, travelled] = [from, 0];
    const visit = ([x, y]: Point): void => {
      const { walk, state, trail, moves } = this.game;
      const point: Point = [Math.floor(x), Math.floor(y)];
      const cell = cellAt(walk.map, point);
      // Where diagonals are allowed, a finger that only clips a cell's corner is on its way to another.
      const clips = walk.map.rules.moves !== '4' && Math.abs(x - point[0] - 0.5) + Math.abs(y - point[1] - 0.5) > 0.5;
      if (clips || this.game.done || cell === state.cell || !contains(walk.map, point) || walk.map.cells[cell] === WALL)
        return;
      const before = moves.length > movesBefore && trail[moves.length - 1].state;
      if (before && before.cell === cell && before.keys === state.keys && before.visited === state.visited) {
        session.takeBackTo(moves.length - 1);
        return;
      }
      const steps = stepsToward(walk, state, point);
      if (steps.length <= LONGEST_CATCH_UP) for (const step of steps) this.take([step]);
    };
    return {
      freehand: true,
      move(at): void {
        const [[fromX, fromY], [x, y]] = [camera.toMap(last), camera.toMap(at)];
        travelled = Math.max(travelled, Math.hypot(at[0] - from[0], at[1] - from[1]));
        if (travelled < SWIPE / 3) return;
        const parts = Math.ceil(4 * Math.hypot(x - fromX, y - fromY));
        for (let part = 1; part <= parts; part++)
          visit([fromX + ((x - fromX) * part) / parts, fromY + ((y - fromY) * part) / parts]);
        last = at;
      },
      end: () => travelled < SWIPE / 3 && this.pick(camera.cellAt(from)),
      cancel(): void {},
    };
  }
}
