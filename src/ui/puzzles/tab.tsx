import { effect, untracked } from '@preact/signals';
import { LayoutGrid, Link, Pencil } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { addressOf, type Place } from '../../app/puzzles/places.ts';
import { LEVEL_IDS } from '../../puzzles/course/levels.ts';
import type { Puzzle } from '../../puzzles/puzzle.ts';
import { UiContext } from '../context.ts';
import { Button, CommandButton, Icon, IconButton } from '../controls.tsx';
import { drawer, toggleDrawer } from '../drawer.ts';
import { PlaybackCard } from '../playback-card.tsx';
import { focusPane } from '../stage.tsx';
import { Card } from './card.tsx';
import { type PuzzleUi, titleAndText, usePuzzles } from './context.ts';
import { Course, LessonButtons } from './course.tsx';
import { listenToDirections } from './keys.ts';

export { Heading } from './heading.tsx';

/** Takes the stage and the keys. Returns how to give them back. */
function takeOver(ui: PuzzleUi): () => void {
  const { puzzles, stageOwner, puzzleAddress, searches, race, camera, host, jobs, documents } = ui;
  const refresh = (): void => puzzles.progress.refresh();
  searches.control((playback) => playback.pause());
  race.skip();
  documents.leaveAddress();
  drawer.value = null;
  stageOwner.value = puzzles;
  if (!puzzles.shown.peek()) puzzleAddress.value ??= 'puzzles';
  const stops = [
    effect(() => {
      const address = puzzleAddress.value;
      if (address !== null) untracked(() => puzzles.openAddress(address));
      puzzleAddress.value = null;
    }),
    puzzles.shown.subscribe((shown) => shown && host.showAddress(addressOf(shown.place))),
    listenToDirections(puzzles),
  ];
  window.addEventListener('storage', refresh);
  refresh();
  camera.fit();
  // Someone who is moving along the tabs by keyboard keeps the focus.
  if (!host.embedded && !document.activeElement?.matches('[role=tab]:focus-visible, dialog *')) focusPane(document);
  return () => {
    for (const stop of stops) stop();
    window.removeEventListener('storage', refresh);
    jobs.cancel('searching');
    puzzles.board.stopWatching();
    drawer.value = stageOwner.value = null;
    host.clearAddress();
    camera.fit();
  };
}

function Brief({ place, puzzle }: { place: Place; puzzle: Puzzle }): VNode {
  const { host, p, t } = usePuzzles();
  const { title, text } = titleAndText(place, puzzle, p);
  const number = place.from === 'course' ? `${LEVEL_IDS.indexOf(place.level) + 1}. ` : '';
  useLayoutEffect(() => {
    document.title = `${title} – Meiro`;
  }, [title]);
  return (
    <div class="puzzle-brief" tabIndex={text.length > 200 ? 0 : undefined}>
      <h2>
        {number}
        {title}
      </h2>{' '}
      <p>{text}</p>
      {host.embedded && (
        <a class="link" href={`${host.address}#${addressOf(place)}`} target="_blank" rel="noopener">
          {t.openInMeiro}
        </a>
      )}
    </div>
  );
}

function Watching(): VNode {
  const { puzzles, words, p } = usePuzzles();
  const back = (): void => {
    puzzles.board.stopWatching();
    focusPane(document);
  };
  return (
    <UiContext value={{ ...puzzles.board.playground, words }}>
      <PlaybackCard>
        <Button class="primary back-to-puzzle" onClick={back}>
          {p.backToPuzzle}
        </Button>
      </PlaybackCard>
    </UiContext>
  );
}

export function Content(): VNode {
  const ui = usePuzzles();
  const { puzzles, host, p } = ui;
  const shown = puzzles.shown.value;
  useLayoutEffect(() => takeOver(ui), []);
  useEffect(() => puzzles.board.zoomToWalker(), [shown]);
  return (
    <>
      {shown && <Brief place={shown.place} puzzle={shown.session.game.puzzle} />}
      {shown && (puzzles.board.watching.value ? <Watching /> : <Card session={shown.session} place={shown.place} />)}
      <div class={host.embedded ? 'embedded-lesson' : 'side'}>{host.embedded ? <LessonButtons /> : <Course />}</div>
      <p id="stage-keys" hidden>
        {p.keys}
      </p>
    </>
  );
}

export function HeaderItems(): VNode {
  const { puzzles, preferences, dialog, p, t } = usePuzzles();
  const share = (): void => {
    if (puzzles.shown.value) dialog.value = { name: 'share', puzzle: true };
  };
  return (
    <>
      <span class="header-gap" />
      {preferences.system.value.screen === 'wide' ? (
        <CommandButton name="make" class="action">
          <Icon shape={Pencil} />
          {t.commands.make}
        </CommandButton>
      ) : (
        <>
          <IconButton
            shape={LayoutGrid}
            label={p.allPuzzles}
            aria-expanded={drawer.value === 'settings'}
            onClick={() => toggleDrawer('settings')}
          />
          <CommandButton name="make" shape={Pencil} />
        </>
      )}
      <Button class="primary share" onClick={share}>
        <Icon shape={Link} />
        <span>{t.commands.share}</span>
      </Button>
    </>
  );
}
