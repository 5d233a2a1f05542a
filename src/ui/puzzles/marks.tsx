import type { VNode } from 'preact';
import type { Session } from '../../app/puzzles/session.ts';
import { cellAt, type GridMap, pointOf, WALL } from '../../grid/map.ts';
import { BuildGame } from '../../puzzles/build/game.ts';
import { PredictGame } from '../../puzzles/predict/game.ts';
import { type Chip, chipsOf } from './chips.ts';
import { usePuzzles } from './context.ts';

/** Marks are drawn in a cell of this many units, as browsers round the sizes of very small text. */
const UNIT = 100;
/** The rest of a search plays out at this pace, or faster to end within the longer time. */
const [MS_PER_CHIP, LONGEST_MS] = [45, 1200];
const MOST_RINGS = 200;

function placeOf(map: GridMap, cell: number): string {
  return `translate(${pointOf(map, cell).map((length) => length * UNIT)})`;
}

/** On a cell that holds a marker or a tile, the chip keeps to a corner. */
function ChipMark({ map, chip, small, pace }: { map: GridMap; chip: Chip; small: boolean; pace: number }): VNode {
  const { cell, waiting, number = '?', earlier, keys, later } = chip;
  const [centre, half] = small ? [75, 20] : [54, 28];
  const halfWidth = Math.max(half, (small ? 8.5 : 11.5) * number.length + 3);
  const x = Math.min(centre, UNIT - halfWidth - 3);
  return (
    <g
      transform={placeOf(map, cell)}
      class={waiting ? 'chip waiting' : 'chip'}
      style={{ animationDelay: `${later * pace}ms` }}
    >
      {small && waiting && <rect class="frame" x="5" y="5" width="90" height="90" rx="18" />}
      <rect x={x - halfWidth} y={centre - half} width={2 * halfWidth} height={2 * half} rx={waiting ? half : 10} />
      <text x={x} y={centre} font-size={small ? 25 : 34}>
        {number}
      </text>
      {earlier && (
        <text class="aside" x="16" y="85">
          {earlier}
        </text>
      )}
      {keys && (
        <g class="holds" transform="translate(76 20)">
          <circle r="16" />
          <path d="M-2 0h12m-4 0v6M-2 0a4 4 0 1 0 -8 0a4 4 0 1 0 8 0" />
        </g>
      )}
    </g>
  );
}

function chipMarks(game: PredictGame, session: Session): VNode {
  const { map } = game.puzzle;
  const chips = chipsOf(game, session.remark.value);
  const taken = new Set(
    [map.start ?? [0, 0], ...map.goals, ...(map.tiles ?? []).map(({ at }) => at)].map((at) => cellAt(map, at)),
  );
  const pace = Math.min(MS_PER_CHIP, LONGEST_MS / game.frontier.examined.length);
  return (
    <>
      {chips.map((chip) => (
        <ChipMark key={`${chip.cell} ${chip.waiting}`} map={map} chip={chip} small={taken.has(chip.cell)} pace={pace} />
      ))}
    </>
  );
}

function marksOf(session: Session, isAttempt: boolean): Record<string, readonly number[]> {
  const [{ game }, remark, cursor] = [session, session.remark.value, session.cursor.value];
  const { map } = game.puzzle;
  const marks = { ring: remark && 'cells' in remark ? remark.cells : [], cursor: cursor ? [cellAt(map, cursor)] : [] };
  if (game instanceof PredictGame) {
    return game.mistake ? { ...marks, ring: [game.mistake.better.cell], wrong: [game.mistake.picked.cell] } : marks;
  }
  if (game instanceof BuildGame) {
    const examined = new Set(game.verdict.examined);
    const skipped = [...map.cells.keys()].filter(
      (cell) => examined.size > 0 && !examined.has(cell) && game.map.cells[cell] !== WALL,
    );
    return { skipped, yours: game.moves, ...marks };
  }
  if (game.done)
    return { ring: session.astray.value === null || isAttempt ? [] : [game.trail[session.astray.value].state.cell] };
  const offered = game.walk
    .stepsFrom(game.state)
    .filter(({ kind }) => kind === 'portal' || map.rules.moves === 'knight');
  return {
    offered: marks.ring.length > 0 ? [] : offered.slice(0, MOST_RINGS).map(({ state }) => state.cell),
    ...marks,
  };
}

const SHAPES: Record<string, string> = {
  ring: 'M50 3a47 47 0 1 0 .01 0z',
  offered: 'M50 3a47 47 0 1 0 .01 0z',
  wrong: 'M70 8l20 20m0-20l-20 20',
  skipped: 'M22 58h22l-22 24h22M52 30h28l-28 30h28',
  yours: 'M26 8h48q18 0 18 18v48q0 18-18 18h-48q-18 0-18-18v-48q0-18 18-18z',
  cursor: 'M2 30V2h28M70 2h28v28M98 70v28h-28M30 98H2V70',
};

function AllMarks({ session }: { session: Session }): VNode {
  const { puzzles } = usePuzzles();
  const { game } = session;
  const draw = (name: string, cell: number): VNode => (
    <g key={`${name} ${cell}`} class={`mark ${name}`} transform={placeOf(game.puzzle.map, cell)}>
      <path d={SHAPES[name]} />
      <path d={SHAPES[name]} />
    </g>
  );
  const shown = (name: string, cell: number): boolean => name !== 'offered' || !puzzles.board.isHidden(cell);
  return (
    <>
      {game instanceof PredictGame && chipMarks(game, session)}
      {Object.entries(marksOf(session, puzzles.isAttempt)).flatMap(([name, cells]) =>
        cells.filter((cell) => shown(name, cell)).map((cell) => draw(name, cell)),
      )}
    </>
  );
}

/** A puzzle's own marks, lying over the map in its pane. */
export function Marks({ session }: { session: Session }): VNode {
  const { camera } = usePuzzles();
  const [{ scale, left, top }, [pane]] = [camera.view.value, camera.layout.value.viewports];
  return (
    <svg class="puzzle-marks" width={pane?.width} height={pane?.height} aria-hidden="true">
      <g transform={`translate(${left} ${top}) scale(${scale / UNIT})`}>
        <AllMarks session={session} />
      </g>
    </svg>
  );
}
