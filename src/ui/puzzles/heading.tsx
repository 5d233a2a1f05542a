import { KeyRound } from 'lucide';
import type { VNode } from 'preact';
import type { Session } from '../../app/puzzles/session.ts';
import { formatNumber } from '../../base/message.ts';
import { tileColourOf } from '../../paint/tile-art.ts';
import { BuildGame } from '../../puzzles/build/game.ts';
import { PredictGame } from '../../puzzles/predict/game.ts';
import type { WalkGame } from '../../puzzles/walk/game.ts';
import { UiContext } from '../context.ts';
import { Icon } from '../controls.tsx';
import { PaneHeading } from '../pane-heading.tsx';
import { usePuzzles } from './context.ts';
import { Marks } from './marks.tsx';
import { taskOf } from './sentences.ts';

function Belongings({ walk, state }: Pick<WalkGame, 'walk' | 'state'>): VNode {
  const { p } = usePuzzles();
  const [keys, { breaks, visit }] = [walk.keysHeld(state), walk.map.rules];
  const flagsLeft = walk.goalCells.filter((_, index) => !(state.visited & (1 << index))).length;
  return (
    <span class="belongings">
      {keys.length > 0 && <span class="carrying">{p.walk.carrying}</span>}
      {keys.map((label) => (
        <b
          key={label}
          role="img"
          aria-label={p.walk.key(label)}
          style={{ '--key': tileColourOf({ kind: 'key', label }) }}
        >
          <Icon shape={KeyRound} />
          {label}
        </b>
      ))}
      {breaks ? <span>{p.walk.breaksLeft(breaks - state.breaks)}</span> : null}
      {visit === 'all' && <span>{p.walk.flagsLeft(flagsLeft)}</span>}
    </span>
  );
}

function Score({ session: { game } }: { session: Session }): VNode {
  const { p } = usePuzzles();
  if (game instanceof BuildGame) return <b class="score">{p.build.used(game.moves.length, game.puzzle.budget)}</b>;
  if (game instanceof PredictGame)
    return <b class="score">{p.predict.count(game.right, game.done ? game.right : game.puzzle.picks)}</b>;
  return (
    <>
      <Belongings walk={game.walk} state={game.state} />
      <b class="score">{p.walk.spent(formatNumber(game.paid))}</b>
    </>
  );
}

export function Heading({ index }: { index: number }): VNode {
  const ui = usePuzzles();
  const { board, shown } = ui.puzzles;
  const session = shown.value?.session;
  if (board.watching.value) {
    return (
      <UiContext value={{ ...board.playground, words: ui.words }}>
        <PaneHeading index={index} />
      </UiContext>
    );
  }
  if (!session) return <span />;
  return (
    <>
      <h2 class="task">{taskOf(session.game.puzzle, ui)}</h2>
      <Score session={session} />
      <Marks session={session} />
    </>
  );
}
