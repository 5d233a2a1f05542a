import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { addressOf } from '../../app/puzzles/places.ts';
import { MAX_TITLE_LENGTH } from '../../puzzles/limits.ts';
import { writeLessonLink } from '../../puzzles/links/link.ts';
import { CommandButton } from '../controls.tsx';
import type { DialogProps } from '../dialogs/dialog-props.ts';
import { titleAndText, usePuzzles } from './context.ts';
import { CopyRow, LinkRows } from './links.tsx';

export function Content({ attempt }: DialogProps): VNode {
  const { puzzles, host, p } = usePuzzles();
  const [fragment, setFragment] = useState('');
  const [attemptFragment, setAttemptFragment] = useState('');
  const { place, session } = puzzles.shown.peek() as NonNullable<typeof puzzles.shown.value>;
  const { title, text } = titleAndText(place, session.game.puzzle, p);
  const write = (): void => {
    const puzzle = { ...session.game.puzzle, title: title.slice(0, MAX_TITLE_LENGTH), text };
    // An author's Build puzzle has no link until it is solved and in their lesson.
    if (puzzle.kind === 'build' && puzzle.solution.length === 0) return;
    const hasAddress =
      place.from !== 'map' && place.from !== 'author' && !(place.from === 'link' && place.lesson.attempt);
    setFragment(hasAddress ? addressOf(place) : writeLessonLink({ puzzles: [puzzle] }));
    if (session.game.moves.length > 0)
      setAttemptFragment(writeLessonLink({ puzzles: [puzzle], attempt: session.attempt }));
  };
  useLayoutEffect(() => void attempt(write), []);
  return (
    <>
      {attemptFragment && (
        <CopyRow label={p.share.attempt} text={`${host.address}#${attemptFragment}`} about={p.share.attemptAbout} />
      )}
      {fragment ? (
        <LinkRows label={p.share.puzzle} fragment={fragment} title={title} />
      ) : (
        place.from === 'author' && <p>{p.share.addFirst}</p>
      )}
      {session.game.puzzle.kind === 'walk' && (
        <p>
          <CommandButton name="print" class="secondary" />
        </p>
      )}
    </>
  );
}
