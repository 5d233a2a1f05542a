import type { Remark, Session } from '../../app/puzzles/session.ts';
import { formatNumber, formatPoint } from '../../base/message.ts';
import { type GridMap, pointOf, WALL } from '../../grid/map.ts';
import { BuildGame } from '../../puzzles/build/game.ts';
import type { AnyGame } from '../../puzzles/games.ts';
import { PredictGame, type Standing } from '../../puzzles/predict/game.ts';
import type { Puzzle } from '../../puzzles/puzzle.ts';
import type { WalkGame } from '../../puzzles/walk/game.ts';
import type { PuzzleUi } from './context.ts';
import type { Numbers } from './words-en.ts';

/** What the player is told: a line in bold, and more below it. */
export interface Status {
  readonly lead?: string;
  readonly detail: string;
  readonly tone?: 'good' | 'bad';
}

export function nameOfCell(map: GridMap, cell: number): string {
  return formatPoint(pointOf(map, cell));
}

export function taskOf(puzzle: Puzzle, { p }: PuzzleUi): string {
  if (puzzle.kind === 'predict') return p.predict.task(p.algorithms[puzzle.algorithm]);
  if (puzzle.kind === 'build') return p.build.tasks[puzzle.claim](formatNumber(puzzle.target));
  const { goals, rules } = puzzle.map;
  return goals.length === 1 ? p.walk.task : rules.visit === 'all' ? p.walk.taskAll : p.walk.taskAny;
}

function remarkText(remark: Remark, { puzzle: { map } }: AnyGame, { p }: PuzzleUi): string {
  if (remark.kind === 'blocked') return p.walk.blocked[remark.obstacle.rule];
  const cells = 'cells' in remark ? remark.cells.map((cell) => nameOfCell(map, cell)).join(', ') : '';
  return {
    onward: p.walk.onward(cells),
    backTo: p.walk.backTo(cells),
    tooFar: p.walk.tooFar,
    numbers: p.predict.numbers,
    notWaiting: p.predict.notWaiting,
    paint: p.build.paint(cells),
    wipe: p.build.wipe(cells),
    notFloor: p.build.notFloor,
    noPaintLeft: p.build.noPaintLeft,
  }[remark.kind];
}

function walkStatus(game: WalkGame, { astray }: Session, { p, puzzles }: PuzzleUi): Status {
  const { walk, state, puzzle, trail } = game;
  if (game.done) {
    const [paid, cheapest] = [formatNumber(game.paid), formatNumber(game.cheapest.cost)];
    if (puzzles.isAttempt) return { lead: p.walk.attemptPaid(paid, cheapest), detail: '' };
    if (game.stars === 3) return { lead: p.walk.perfect(paid), detail: '', tone: 'good' };
    const detail = astray.value === null ? '' : p.walk.astray(nameOfCell(puzzle.map, trail[astray.value].state.cell));
    return { lead: p.walk.paid(paid, cheapest), detail };
  }
  const steps = walk.stepsFrom(state);
  const jumps = steps.filter(({ kind }) => kind === 'portal').length;
  const { moves } = puzzle.map.rules;
  if (steps.length === 0) return { detail: p.walk.stuck };
  if (jumps > 0) return { detail: jumps === 1 ? p.walk.onPortal : p.walk.onPortals };
  if (moves === 'knight') return { detail: p.walk.knight };
  if (matchMedia('(pointer: coarse)').matches) return { detail: p.walk.byTouch };
  return { detail: moves === '4' ? p.walk.byKeys : `${p.walk.byKeys} ${p.walk.diagonals}` };
}

function numbersOf({ cost, lastStep, estimate, key }: Standing): Numbers {
  const all = Object.entries({ before: cost - lastStep, lastStep, cost, estimate, key });
  return Object.fromEntries(all.map(([name, value]) => [name, formatNumber(value)])) as Numbers;
}

function predictStatus({ done, mistake, mistakes, right, tiedWith, puzzle }: PredictGame, { p }: PuzzleUi): Status {
  if (done) return { lead: p.predict.done(mistakes), detail: '', tone: mistakes === 0 ? 'good' : undefined };
  if (mistake) {
    const detail = p.predict.wrong[puzzle.algorithm](numbersOf(mistake.picked), numbersOf(mistake.better));
    return { lead: p.predict.notYet, detail, tone: 'bad' };
  }
  if (right === 0) return { detail: p.predict.how };
  return { lead: p.predict.right, detail: tiedWith > 0 ? p.predict.tied(tiedWith) : p.predict.next, tone: 'good' };
}

function buildStatus({ verdict, puzzle, stars, moves }: BuildGame, { p, t }: PuzzleUi): Status {
  if (!verdict.found) return { lead: p.build.shutOff, detail: p.build.keepOpen, tone: 'bad' };
  const figure = verdict.figure === Infinity ? '∞' : formatNumber(verdict.figure);
  const lead = p.build.verdicts[puzzle.claim](figure, formatNumber(verdict.against));
  const par = puzzle.solution.length > 0 && stars < 3 ? p.build.par(puzzle.solution.length) : '';
  const how = p.build.how(puzzle.paint === WALL ? p.build.hedges : p.build.weight(puzzle.paint));
  const opening = verdict.holds ? p.build.holds : moves.length < puzzle.budget ? how : p.build.noPaintLeft;
  return {
    lead,
    detail: [opening, par].filter(Boolean).join(t.betweenSentences),
    tone: verdict.holds ? 'good' : undefined,
  };
}

export function statusOf(session: Session, ui: PuzzleUi): Status {
  const { p, puzzles } = ui;
  const [{ game }, remark, place] = [session, session.remark.value, puzzles.shown.value?.place];
  if (puzzles.isAttempt && (game.moves.length === 0 || (game.puzzle.kind === 'walk' && game.stars === 0)))
    return { detail: p.attempt };
  const status =
    game instanceof BuildGame
      ? buildStatus(game, ui)
      : game instanceof PredictGame
        ? predictStatus(game, ui)
        : walkStatus(game, session, ui);
  if (remark) return { ...(game instanceof BuildGame && status), detail: remarkText(remark, game, ui) };
  if (game.stars < 3) return status;
  if (session.stars < 3) return { ...status, detail: p.hintsUsed };
  return place?.from === 'course' ? { ...status, detail: p.levels[place.level].moral } : status;
}
