import { batch, signal } from '@preact/signals';
import type { Point } from '../../grid/map.ts';
import type { Obstacle } from '../../grid/step-rules.ts';
import { BuildGame } from '../../puzzles/build/game.ts';
import type { AnyGame } from '../../puzzles/games.ts';
import { PredictGame } from '../../puzzles/predict/game.ts';
import { type Attempt, starsOf } from '../../puzzles/puzzle.ts';
import { WalkGame, type WalkHint } from '../../puzzles/walk/game.ts';

/** What the player was last told, until the next move. */
export type Remark =
  | { readonly kind: 'onward' | 'paint' | 'wipe'; readonly cells: readonly number[] }
  | { readonly kind: 'backTo'; readonly cells: readonly number[]; readonly moves: number }
  | { readonly kind: 'blocked'; readonly obstacle: Obstacle }
  | { readonly kind: 'numbers' | 'notWaiting' | 'notFloor' | 'noPaintLeft' | 'tooFar' };

/** Hands over a walk's hint: at once, later if it takes a long search, or never if that is cancelled. */
export type Adviser = (game: WalkGame, use: (hint: WalkHint) => void) => void;

/** One puzzle on show. The game changes in place; the getter here is its signal. */
export class Session {
  readonly hints = signal(0);
  readonly remark = signal<Remark | null>(null);
  /** Where the keyboard picks. Null until a key is used. */
  readonly cursor = signal<Point | null>(null);
  /** Where a finished walk left the cheapest routes, as a place in its trail, once that is known. */
  readonly astray = signal<number | null>(null);
  private readonly revision = signal(0);
  private current: AnyGame;
  /** How many moves there were before each action, as a swipe makes many and is taken back whole. */
  private actions: number[] = [];
  /** In Build, each cell that was painted or wiped, as its moves hold only those painted now. */
  private toggled: number[];
  private readonly onChange: (session: Session) => void;
  private readonly adviser: Adviser;

  constructor(game: AnyGame, hints: number, adviser: Adviser, onChange: (session: Session) => void) {
    this.current = game;
    this.toggled = [...game.moves];
    this.hints.value = hints;
    this.adviser = adviser;
    this.onChange = onChange;
    this.findAstray();
  }

  get game(): AnyGame {
    void this.revision.value;
    return this.current;
  }

  get stars(): number {
    return starsOf(this.game, this.hints.value);
  }

  get attempt(): Attempt {
    return { moves: [...this.game.moves], hints: this.hints.value };
  }

  /** A wrong prediction cannot be unsaid, and a walk that has seen the answer can only begin again. */
  get canTakeBack(): boolean {
    const { game } = this;
    return game instanceof BuildGame
      ? this.toggled.length > 0
      : game instanceof WalkGame && game.moves.length > 0 && !game.done;
  }

  get canHint(): boolean {
    const { game } = this;
    return game instanceof BuildGame ? game.puzzle.solution.length > 0 && game.stars < 3 : !game.done;
  }

  /** Plays moves as one action, up to the first that is not allowed. Returns whether any was. */
  play(moves: readonly number[]): boolean {
    const before = this.current.moves.length;
    if (moves.length === 0 || !this.current.play(moves[0])) return false;
    moves.slice(1).every((move) => this.current.play(move));
    this.actions.push(before);
    this.toggled.push(moves[0]);
    this.changed();
    return true;
  }

  /** After a hint to go back, it goes all the way there. */
  takeBack(): void {
    const [game, remark] = [this.current, this.remark.value];
    if (!this.canTakeBack) return;
    if (game instanceof WalkGame)
      this.takeBackTo(remark?.kind === 'backTo' ? remark.moves : (this.actions.at(-1) ?? game.moves.length - 1));
    else if (game.play(this.toggled.pop() as number)) this.changed();
  }

  takeBackTo(count: number): void {
    if (this.current instanceof WalkGame) this.current.takeBackTo(count);
    this.actions = this.actions.filter((before) => before < count);
    this.changed();
  }

  restart(): void {
    const game = this.current;
    if (game instanceof WalkGame) game.takeBackTo(0);
    else this.current = game instanceof BuildGame ? new BuildGame(game.puzzle) : new PredictGame(game.puzzle);
    [this.actions, this.toggled] = [[], []];
    this.hints.value = 0;
    this.changed();
  }

  hint(): void {
    if (!this.canHint) return;
    const game = this.current;
    const give = (remark: Remark): void => {
      this.hints.value++;
      this.changed(remark);
    };
    if (game instanceof PredictGame) give({ kind: 'numbers' });
    else if (game instanceof BuildGame) {
      const cell = game.hint() as number;
      give({ kind: game.moves.includes(cell) ? 'wipe' : 'paint', cells: [cell] });
    } else {
      this.askAdviser(game, (hint) =>
        'onward' in hint
          ? give({ kind: 'onward', cells: hint.onward })
          : give({ kind: 'backTo', cells: [game.trail[hint.backTo].state.cell], moves: hint.backTo }),
      );
    }
  }

  private findAstray(): void {
    const game = this.current;
    this.astray.value = null;
    if (!(game instanceof WalkGame) || !game.done || game.stars === 3) return;
    this.askAdviser(game, (hint) => {
      if ('backTo' in hint) this.astray.value = hint.backTo;
    });
  }

  /** An answer that comes after another move is dropped. */
  private askAdviser(game: WalkGame, use: (hint: WalkHint) => void): void {
    const asked = this.revision.peek();
    this.adviser(game, (hint) => asked === this.revision.peek() && use(hint));
  }

  private changed(remark: Remark | null = null): void {
    batch(() => {
      this.remark.value = remark;
      this.revision.value++;
      this.findAstray();
      this.onChange(this);
    });
  }
}
