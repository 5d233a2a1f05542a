import type { Session } from '../../app/puzzles/session.ts';
import { formatNumber, formatPoint } from '../../base/message.ts';
import { cellAt, type Point, pointOf, samePoint, WALL } from '../../grid/map.ts';
import { directionOf } from '../../grid/moves.ts';
import { BuildGame } from '../../puzzles/build/game.ts';
import { PredictGame } from '../../puzzles/predict/game.ts';
import type { WalkGame } from '../../puzzles/walk/game.ts';
import { chipsOf } from './chips.ts';
import type { PuzzleUi } from './context.ts';
import { nameOfCell } from './sentences.ts';

/** No more places than this are read out in one list. */
const LONGEST_LIST = 12;

function describeCell(session: Session, point: Point, { p, puzzles }: PuzzleUi): string {
  const { game } = session;
  const map = game instanceof BuildGame ? game.map : game.puzzle.map;
  const cell = cellAt(map, point);
  const isFlag = map.goals.some((goal) => samePoint(goal, point));
  if (puzzles.board.isHidden(cell)) return `${formatPoint(point)}: ${isFlag ? p.cell.flag : p.fog}`;
  const tile = map.tiles?.find(({ at }) => samePoint(at, point));
  const chip = game instanceof PredictGame && chipsOf(game, session.remark.value).find((each) => each.cell === cell);
  const facts = [
    map.cells[cell] === WALL ? p.cell.hedge : p.cell.weight(map.cells[cell]),
    samePoint(map.start, point) && p.cell.start,
    isFlag && p.cell.flag,
    tile && `${p.tiles[tile.kind]} ${tile.kind === 'arrow' ? p.walk.ways[tile.to] : tile.label}`,
    game instanceof BuildGame && game.moves.includes(cell) && p.build.yours,
    chip && (chip.waiting ? `${p.predict.waiting} ${chip.number ?? ''}` : p.predict.examined(chip.number ?? '')),
  ];
  return `${formatPoint(point)}: ${facts.filter(Boolean).join(', ')}`;
}

function describeWalk({ walk, state, paid }: WalkGame, { p }: PuzzleUi): string {
  const { map } = walk;
  const [x, y] = pointOf(map, state.cell);
  const ways = walk.stepsFrom(state).map(({ state: { cell }, cost }) => {
    const to = pointOf(map, cell);
    const direction = directionOf(to[0] - x, to[1] - y);
    return `${direction ? p.walk.ways[direction] : formatPoint(to)} ${formatNumber(cost)}`;
  });
  const flags = map.goals.slice(0, LONGEST_LIST).map(formatPoint).join(', ');
  return p.walk.position(formatPoint([x, y]), formatNumber(paid), ways.slice(0, LONGEST_LIST).join(', '), flags);
}

/** For a screen reader: what the picture shows, and no more than it does. */
export function spokenOf(session: Session, ui: PuzzleUi): string {
  const [{ game }, cursor] = [session, session.cursor.value];
  const { map } = game.puzzle;
  const mistake = game instanceof PredictGame && game.mistake;
  const ring = mistake && (!cursor || cellAt(map, cursor) === mistake.picked.cell);
  if (ring) return ui.p.predict.ringAt(nameOfCell(map, mistake.better.cell));
  if (cursor) return describeCell(session, cursor, ui);
  if (game instanceof BuildGame || game.done) return '';
  if (!(game instanceof PredictGame)) return describeWalk(game, ui);
  // In reading order: the order of the queue is the answer.
  const cells = game
    .standings()
    .map(({ cell }) => cell)
    .sort((a, b) => a - b);
  return ui.p.predict.allWaiting(cells.map((cell) => nameOfCell(map, cell)).join(', '));
}
