import { computed, signal } from '@preact/signals';
import { cellAt, type GridMap, type Point, pointOf, WALL } from '../../grid/map.ts';
import type { TimedRoute } from '../../playback/timed-route.ts';
import type { Field } from '../../search/game/field.ts';
import type { LiveSolver } from '../../search/game/live-solver.ts';
import type { Demo, DemoPicture, Demos } from '../state/demos.ts';
import type { EditorState } from '../state/editor-state.ts';
import type { Preferences } from '../state/preferences.ts';
import { EditedSolver } from './edited-solver.ts';

/** A walker of middling pace pays this much a second. */
const COST_PER_SECOND = 5;
/** A slow frame counts as no longer than this, so that nobody leaps. */
const LONGEST_FRAME_MS = 100;
/** A walker looks this many times for a cell with a way to a goal, and tries again on the next frame. */
const TRIES_TO_PLACE = 8;
/** So that a step onto weight 0 can be seen. */
const LEAST_STEP_COST = 0.25;
/** One walker in this many sets out again from the start. The rest do from anywhere. */
const ONE_FROM_START_IN = 8;

interface Member {
  readonly character: number;
  readonly pace: number;
  /** One step, or none while it has no way. Null until it has been given a cell. */
  walk: TimedRoute | null;
  place: number;
}

/** Whether a walker on this cell would be in a wall, or partly off the map. */
function isBlocked({ width, height, cells, rules: { unitSize = 1 } }: GridMap, cell: number): boolean {
  if ((cell % width) + unitSize > width || Math.floor(cell / width) + unitSize > height) return true;
  for (let part = 0; part < unitSize ** 2; part++)
    if (cells[cell + Math.floor(part / unitSize) * width + (part % unitSize)] === WALL) return true;
  return false;
}

/** Walkers that all follow one field to the nearest goal, and then set out again from somewhere else. */
export class Crowd implements Demo {
  readonly paused = signal(false);
  /** The same field for as long as only cells change: it follows those itself. */
  readonly field = computed(() =>
    this.solver.ask((solver, { goals }) => {
      if (this.made?.solver !== solver || this.made.goals !== goals)
        this.made = { solver, goals, field: solver.field(goals) };
      return this.made.field;
    }),
  );
  /** Whether nobody has a step to take. */
  readonly stranded = signal(false);
  arrivals = 0;
  private made: { solver: LiveSolver; goals: GridMap['goals']; field: Field } | null = null;
  private members: Member[] = [];
  private readonly frames = signal(0);
  private lastFrameMs: number | null = null;
  private mapVersion = -1;
  private readonly solver: EditedSolver;
  private readonly editing: EditorState;
  private readonly stop: () => void;

  constructor({ editing, demos, preferences }: { editing: EditorState; demos: Demos; preferences: Preferences }) {
    this.solver = new EditedSolver(editing);
    this.editing = editing;
    this.paused.value = preferences.system.peek().reducedMotion;
    this.stop = computed(() => [this.field.value, demos.walkers.value]).subscribe(() =>
      this.gather(demos.walkers.value),
    );
  }

  get moving(): boolean {
    return !this.paused.value && !this.stranded.value;
  }

  get picture(): DemoPicture {
    void this.frames.value;
    const [{ map }, field] = [this.editing, this.field.value.answer];
    return {
      walkers: this.members.flatMap(({ character, walk, place }) =>
        walk ? { character, walk, place, cheerMs: null } : [],
      ),
      nextCell(cell): number {
        const next = field?.next(pointOf(map, cell));
        return next ? cellAt(map, next) : -1;
      },
    };
  }

  dispose(): void {
    this.stop();
  }

  togglePause(): void {
    this.paused.value = !this.paused.value;
    this.lastFrameMs = null;
  }

  advance(nowMs: number): void {
    const [{ map }, field] = [this.editing, this.field.value.answer as Field];
    const spent = (COST_PER_SECOND * Math.min(LONGEST_FRAME_MS, nowMs - (this.lastFrameMs ?? nowMs))) / 1000;
    this.lastFrameMs = nowMs;
    for (const member of this.members) {
      const { walk } = member;
      if (!walk) this.setOut(member, map, field);
      if (!walk?.steps) continue;
      member.place += (spent * member.pace) / walk.costAt(1);
      if (member.place >= 1) this.stepOn(member, walk.cellAt(1), map, field);
      if (member.walk?.steps)
        member.place = Math.min(0.99, ((member.place % 1) * walk.costAt(1)) / member.walk.costAt(1));
    }
    this.publish();
  }

  private publish(): void {
    this.stranded.value = this.members.every(({ walk }) => !walk?.steps);
    this.frames.value++;
  }

  /** Fits the crowd to its size and to the map as they are now. Whoever a wall has fallen on sets out again. */
  private gather(size: number): void {
    const [{ map, versions }, field] = [this.editing, this.field.value.answer];
    const kept = versions.map.value === this.mapVersion ? this.members : [];
    this.mapVersion = versions.map.value;
    this.members = Array.from(
      { length: field ? size : 0 },
      (_, character) => kept[character] ?? { character, pace: 0.7 + 0.6 * Math.random(), walk: null, place: 0 },
    );
    for (const member of this.members) {
      const [from, to] = member.walk ? [member.walk.cellAt(0), member.walk.cellAt(1)] : [-1, -1];
      if (from < 0 || isBlocked(map, from)) this.setOut(member, map, field as Field);
      else if (from === to || isBlocked(map, to)) this.stepOn(member, from, map, field as Field);
    }
    this.publish();
  }

  private setOut(member: Member, map: GridMap, field: Field, from: Point | null = null): void {
    member.walk = null;
    for (let tries = 0; tries < TRIES_TO_PLACE && !member.walk; tries++) {
      const cell = from && tries === 0 ? cellAt(map, from) : Math.floor(Math.random() * map.cells.length);
      if (field.next(pointOf(map, cell))) this.stepOn(member, cell, map, field);
    }
    member.place = 0;
  }

  private stepOn(member: Member, cell: number, map: GridMap, field: Field): void {
    const from = pointOf(map, cell);
    const to = field.next(from);
    if (!to && field.cost(from) < Infinity) {
      this.arrivals++;
      this.setOut(member, map, field, Math.random() < 1 / ONE_FROM_START_IN ? map.start : null);
      return;
    }
    const next = to ? cellAt(map, to) : cell;
    // Between neighbours, the cost of the step. A portal takes no longer than a diagonal.
    const cost = Math.max(
      LEAST_STEP_COST,
      map.cells[next] * (to?.[0] === from[0] || to?.[1] === from[1] ? 1 : Math.SQRT2),
    );
    member.walk = {
      steps: +(next !== cell),
      cellAt: (place) => (place > 0 ? next : cell),
      costAt: (place) => place * cost,
    };
    if (member.place < 1 || !to) member.place = 0;
  }
}
