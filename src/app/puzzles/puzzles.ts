import { batch, computed, signal } from '@preact/signals';
import { CLAIM_ALGORITHMS } from '../../puzzles/build/claims.ts';
import { type AnyGame, assertSolvable, beginGame, replay } from '../../puzzles/games.ts';
import { MAX_SHARED_SIDE } from '../../puzzles/limits.ts';
import type { PredictedAlgorithm, Puzzle, WalkPuzzle } from '../../puzzles/puzzle.ts';
import type { Route } from '../../puzzles/walk/cheapest.ts';
import { WalkGame, type WalkHint } from '../../puzzles/walk/game.ts';
import type { Mode } from '../modes/mode.ts';
import type { Playground } from '../playground.ts';
import type { StageOwner } from '../state/tabs.ts';
import { Board, type BoardParts } from './board.ts';
import { LessonDraft } from './lesson-draft.ts';
import { PickingMode } from './picking-mode.ts';
import { idOf, nextToPlay, type Place, placeAfter, placeAt, puzzleAt } from './places.ts';
import { Progress } from './progress.ts';
import { Session } from './session.ts';
import { WalkingMode } from './walking-mode.ts';

/** A slow frame counts as no longer than this, so that a held key never leaps. */
const LONGEST_FRAME_MS = 34;
/** An attempt replays a move at this pace, or faster to end within the longest time. */
const REPLAY_MS = { walk: 150, predict: 650, build: 650, longest: 10_000 };

type Parts = BoardParts & Pick<Playground, 'commands' | 'documents' | 'jobs' | 'stageOwner'>;

/** Only the map in Watch can be this large. Its searches are left to a worker. */
function isLarge({ map }: Puzzle): boolean {
  return map.cells.length > MAX_SHARED_SIDE ** 2;
}

interface Shown {
  readonly place: Place;
  readonly session: Session;
  readonly mode: PickingMode;
}

/** The Puzzles tab, with no DOM: which puzzle is on show, and the stage that it takes over. */
export class Puzzles implements StageOwner {
  readonly progress: Progress;
  readonly draft: LessonDraft;
  readonly board: Board;
  readonly scene: StageOwner['scene'];
  /** Null until the first puzzle is opened, and while a large one is being searched. */
  readonly shown = signal<Shown | null>(null);
  /** The last link that was opened, whose puzzles stay in the list. */
  readonly linked = signal<(Place & { from: 'link' }) | null>(null);
  /** How long someone's attempt has been replaying, while it is. */
  readonly replayedMs = signal<number | null>(null);
  readonly mode = computed((): Mode => {
    const shown = this.shown.value;
    return !shown || this.board.watching.value || this.isAttempt ? this.board.playground.mode.value : shown.mode;
  });
  private readonly parts: Parts;
  private awaited: Puzzle | null = null;
  private lastFrameMs = 0;

  constructor(parts: Parts) {
    this.parts = parts;
    this.progress = new Progress(parts.host, parts.notices);
    this.draft = new LessonDraft(this.progress);
    this.board = new Board(parts);
    this.scene = this.board.scene;
  }

  get isAttempt(): boolean {
    const place = this.shown.value?.place;
    return place?.from === 'link' && place.replaying;
  }

  /** The search to watch, once solving the puzzle has earned it. */
  get watchable(): PredictedAlgorithm | null {
    const game = this.shown.value?.session.game;
    if (!game || game.stars === 0 || this.isAttempt) return null;
    const { puzzle } = game;
    if (puzzle.kind === 'walk') return 'dijkstra';
    return puzzle.kind === 'build' ? CLAIM_ALGORITHMS[puzzle.claim] : puzzle.algorithm;
  }

  get next(): Place | null {
    return this.shown.value && placeAfter(this.shown.value.place);
  }

  get moving(): boolean {
    const { board, mode } = this;
    const held = mode.value instanceof WalkingMode && mode.value.held.value !== null;
    return held || this.replayedMs.value !== null || board.motion.moving || board.playground.scheduler.inMotion;
  }

  advance(nowMs: number): void {
    const [mode, stepMs] = [this.mode.value, Math.min(LONGEST_FRAME_MS, nowMs - this.lastFrameMs)];
    this.lastFrameMs = nowMs;
    if (mode instanceof WalkingMode) mode.run(stepMs);
    this.advanceReplay(stepMs);
    this.board.motion.advance(stepMs);
    this.board.playground.scheduler.frame(nowMs);
  }

  /** Opens what an address names. If that fails it says why, and leaves some puzzle on show. */
  async openAddress(address: string): Promise<void> {
    const { notices, stageOwner } = this.parts;
    const puzzle = address === 'puzzles/map' && this.puzzleOfMap();
    if (puzzle && isLarge(puzzle)) {
      const isLatest = await this.openLarge(puzzle);
      if (!isLatest || stageOwner.peek() !== this) return;
    } else this.attempt(() => (puzzle ? { from: 'map', puzzle } : placeAt(address)));
    if (this.shown.peek()) return;
    // Showing a map clears the notices, but the reason why it is not the one asked for must stay.
    const problems = notices.shown.peek();
    this.open(nextToPlay(this.progress));
    for (const problem of problems) notices.show(problem);
  }

  open(place: Place): void {
    this.attempt(() => place);
  }

  /** Adds the puzzle that its author has been trying out, and leaves it so that it is not added twice. */
  addToLesson(puzzle: Puzzle): void {
    const { draft } = this;
    draft.add(puzzle);
    this.openAddress(`${draft.fragment.value}/${draft.puzzles.value.length}`);
  }

  /** Replays the attempt in a link from its first move. */
  replay(): void {
    this.shown.value?.session.restart();
    this.replayedMs.value = 0;
    if (this.parts.preferences.system.value.reducedMotion) this.advanceReplay(Infinity);
  }

  private puzzleOfMap(): WalkPuzzle {
    const { name, map, recipe, untouched } = this.parts.documents.current;
    const copy = { ...map, cells: map.cells.slice() };
    return { kind: 'walk', title: name, text: '', map: copy, fog: false, ...(untouched && { recipe }) };
  }

  /** Resolves to false if another large map has taken its place. */
  private async openLarge(puzzle: WalkPuzzle): Promise<boolean> {
    const { jobs, notices } = this.parts;
    this.shown.value = null;
    this.awaited = puzzle;
    this.board.preview(puzzle.map);
    const cheapest = await jobs.run('searching', 'cheapestWalk', puzzle).catch((error) => notices.report(error));
    if (cheapest) this.attempt(() => ({ from: 'map', puzzle }), cheapest);
    return this.awaited === puzzle;
  }

  private advise(game: WalkGame, use: (hint: WalkHint) => void): void {
    const [{ jobs, notices }, { puzzle, cheapest, moves }] = [this.parts, game];
    notices.attempt(async () => {
      const hint = isLarge(puzzle) ? await jobs.run('searching', 'walkHint', { puzzle, cheapest, moves }) : game.hint();
      if (hint) use(hint);
    });
  }

  private attempt(find: () => Place | null, cheapest?: Route): void {
    try {
      const place = find();
      if (place) this.show(place, cheapest);
    } catch (error) {
      this.parts.notices.report(error);
    }
  }

  private show(place: Place, cheapest?: Route): void {
    this.parts.jobs.cancel('searching');
    const [{ board, progress }, puzzle, id] = [this, puzzleAt(place), idOf(place)];
    if (place.from === 'link' && puzzle.kind === 'build') assertSolvable(puzzle);
    if (place.from === 'link' && place.replaying) replay(puzzle, place.lesson.attempt?.moves ?? []);
    const { game, hints } = this.resume(beginGame(puzzle, cheapest), id);
    const session = new Session(game, hints, this.advise.bind(this), (changed) => {
      if (id) progress.record(id, changed.attempt, changed.stars);
      board.update(changed.game);
    });
    const parts = {
      session,
      camera: this.parts.camera,
      viewing: board.playground.mode.value,
      shortcut: (name: string) => this.shortcut(name),
    };
    batch(() => {
      if (place.from === 'link') this.linked.value = place;
      this.replayedMs.value = null;
      board.foggy.value = puzzle.kind === 'walk' && puzzle.fog;
      board.begin(game, !(place.from === 'link' && place.replaying));
      this.shown.value = { place, session, mode: new (game instanceof WalkGame ? WalkingMode : PickingMode)(parts) };
    });
  }

  /** Saved moves are played again, never trusted. Any that no longer fit the puzzle are dropped. */
  private resume(game: AnyGame, id: string | null): { game: AnyGame; hints: number } {
    const { moves, hints } = id ? this.progress.of(id) : { moves: [], hints: 0 };
    moves.every((move) => game.play(move));
    return { game, hints };
  }

  private advanceReplay(elapsedMs: number): void {
    const [shown, before] = [this.shown.value, this.replayedMs.value];
    const attempt = shown?.place.from === 'link' && shown.place.lesson.attempt;
    if (before === null || !attempt) return;
    const { session } = shown;
    const pace = Math.min(REPLAY_MS[session.game.puzzle.kind], REPLAY_MS.longest / attempt.moves.length);
    const [from, to] = [before, before + elapsedMs].map((ms) => Math.floor(ms / pace));
    batch(() => {
      session.hints.value = attempt.hints;
      session.play(attempt.moves.slice(from, to));
      this.replayedMs.value = to < attempt.moves.length ? before + elapsedMs : null;
    });
  }

  private shortcut(name: string): boolean {
    const { session } = this.shown.value as Shown;
    const { commands } = this.parts;
    if (name === 'Backspace' || name === '$mod+Z') session.takeBack();
    else if (name === 'R') session.restart();
    else if (name === 'H') session.hint();
    else if (name === 'N' && this.next && session.stars > 0) this.open(this.next);
    else if (name === 'Escape') session.cursor.value = null;
    else return commands.runShortcut(name, name === '?' || name === '$mod+P' ? ['general'] : ['view']);
    return true;
  }
}

const made = new WeakMap<object, Puzzles>();

/** The page's one set of puzzles, made when the tab or one of its dialogs first needs it. */
export function puzzlesOf(parts: Parts): Puzzles {
  const puzzles = made.get(parts.documents) ?? new Puzzles(parts);
  made.set(parts.documents, puzzles);
  return puzzles;
}
