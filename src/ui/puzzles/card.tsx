import { ArrowRight, CloudFog, Eye, type IconNode, Lightbulb, Play, Plus, RotateCcw, Sparkles, Undo2 } from 'lucide';
import type { VNode } from 'preact';
import type { Place } from '../../app/puzzles/places.ts';
import type { Session } from '../../app/puzzles/session.ts';
import { WalkingMode } from '../../app/puzzles/walking-mode.ts';
import { Button, type ButtonProps, Icon } from '../controls.tsx';
import { focusPane } from '../stage.tsx';
import { usePuzzles } from './context.ts';
import { statusOf } from './sentences.ts';
import { spokenOf } from './spoken.ts';
import { Stars } from './stars.tsx';

interface ActionProps extends ButtonProps {
  readonly shape: IconNode;
  readonly label: string;
  /** What a phone shows in place of the label. */
  readonly brief?: string;
  readonly off?: boolean;
  run(): unknown;
}

/** It hands the focus back to the map, so that the keys go on playing. */
function Action({ shape, label, brief = label, off, run, ...rest }: ActionProps): VNode {
  const press = ({ detail }: MouseEvent): void => {
    if (off) return;
    run();
    if (detail > 0 || rest.class === 'primary') focusPane(document);
  };
  return (
    <Button class="secondary" aria-label={label} aria-disabled={off} onClick={press} {...rest}>
      <Icon shape={shape} />
      <span class="whole">{label}</span>
      <span class="brief">{brief}</span>
    </Button>
  );
}

function AttemptActions({ place }: { place: Place & { from: 'link' } }): VNode {
  const { puzzles, p } = usePuzzles();
  return (
    <div class="puzzle-actions">
      <Action class="primary" shape={Play} label={p.replay} run={() => puzzles.replay()} />
      <Action shape={ArrowRight} label={p.tryIt} run={() => puzzles.open({ ...place, replaying: false })} />
    </div>
  );
}

/** What an author does after trying a puzzle out. A Build puzzle takes their cells as its solution. */
function AuthorAction({ session }: { session: Session }): VNode {
  const { puzzles, notices, dialog, p } = usePuzzles();
  const { puzzle, moves, stars } = session.game;
  const finish = (): void => {
    if (stars > 0) puzzles.addToLesson(puzzle.kind === 'build' ? { ...puzzle, solution: [...moves] } : puzzle);
    dialog.value = { name: 'make' };
  };
  const look =
    stars > 0 ? { class: 'primary', shape: Plus, label: p.make.add } : { shape: ArrowRight, label: p.make.back };
  return <Action {...look} run={() => notices.attempt(finish)} />;
}

function PlayerActions({ session, place }: { session: Session; place: Place }): VNode {
  const { puzzles, p } = usePuzzles();
  const { board, watchable, next } = puzzles;
  const [{ game }, mode] = [session, puzzles.mode.value];
  const { puzzle } = game;
  const over = game.stars > 0 && (puzzle.kind !== 'build' || game.stars === 3);
  const canJump = mode instanceof WalkingMode && mode.jumps.length === 1;
  const toggleFog = (): void => {
    board.foggy.value = !board.foggy.value;
  };
  return (
    <div class="puzzle-actions">
      {!over && puzzle.kind !== 'predict' && (
        <Action shape={Undo2} label={p.takeBack} off={!session.canTakeBack} run={() => session.takeBack()} />
      )}
      <Action shape={RotateCcw} label={p.startAgain} off={game.moves.length === 0} run={() => session.restart()} />
      {!over && <Action shape={Lightbulb} label={p.hint} off={!session.canHint} run={() => session.hint()} />}
      {!over && puzzle.kind === 'walk' && !puzzle.fog && !canJump && (
        <Action shape={CloudFog} label={p.fog} aria-pressed={board.foggy.value} run={toggleFog} />
      )}
      <span class="gap" />
      {canJump && <Action class="primary" shape={Sparkles} label={p.jump} run={() => mode.take(mode.jumps)} />}
      {watchable && (
        <Action
          shape={Eye}
          label={p.watch(p.algorithms[watchable])}
          brief={p.watchBriefly}
          run={() => board.watch(watchable)}
        />
      )}
      {place.from === 'author' && <AuthorAction session={session} />}
      {next && game.stars > 0 && (
        <Action
          class={session.stars === 3 ? 'primary' : 'secondary'}
          shape={ArrowRight}
          label={p.next}
          run={() => puzzles.open(next)}
        />
      )}
    </div>
  );
}

/** Below the map: how the puzzle stands, and what can be done. */
export function Card({ session, place }: { session: Session; place: Place }): VNode {
  const ui = usePuzzles();
  const { lead, detail, tone } = statusOf(session, ui);
  const { stars } = session;
  return (
    <section class="playback puzzle-card" aria-label={ui.t.tabs.puzzles}>
      <div class="puzzle-status" role="status" data-tone={tone}>
        {stars > 0 && <Stars key={stars} count={stars} label={ui.p.stars(stars)} />}
        <p>
          {lead && <b>{lead} </b>}
          {detail}
        </p>
      </div>
      {place.from === 'link' && place.replaying ? (
        <AttemptActions place={place} />
      ) : (
        <PlayerActions session={session} place={place} />
      )}
      <p class="visually-hidden puzzle-spoken" aria-live="polite">
        {spokenOf(session, ui)}
      </p>
    </section>
  );
}
