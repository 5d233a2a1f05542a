import { Brain, CalendarDays, Footprints, Hammer, type IconNode } from 'lucide';
import type { VNode } from 'preact';
import { addressOf, idOf, type Place, today } from '../../app/puzzles/places.ts';
import { LEVEL_IDS, LEVELS, LEVELS_PER_CHAPTER } from '../../puzzles/course/levels.ts';
import type { Puzzle, PuzzleKind } from '../../puzzles/puzzle.ts';
import { Button, type ButtonProps, Icon } from '../controls.tsx';
import { drawer } from '../drawer.ts';
import { focusPane } from '../stage.tsx';
import { titleAndText, usePuzzles } from './context.ts';
import { Stars } from './stars.tsx';

const KIND_ICONS: Record<PuzzleKind, IconNode> = { walk: Footprints, predict: Brain, build: Hammer };

function usePlace(place: Place): { stars: number; button: ButtonProps } {
  const { puzzles } = usePuzzles();
  const shown = puzzles.shown.value?.place;
  const onClick = (): void => {
    puzzles.open(place);
    drawer.value = null;
    focusPane(document);
  };
  const button = { onClick, 'aria-current': shown && addressOf(shown) === addressOf(place) };
  return { stars: puzzles.progress.starsOf(idOf(place) as string), button };
}

function LevelButton({ place, puzzle, number }: { place: Place; puzzle: Puzzle; number: number }): VNode {
  const { p } = usePuzzles();
  const { stars, button } = usePlace(place);
  const { title } = titleAndText(place, puzzle, p);
  const kind = p.kinds[puzzle.kind];
  return (
    <Button
      class="level"
      aria-label={p.tile(number, title, kind, p.stars(stars))}
      title={`${title} · ${kind}`}
      {...button}
    >
      <b>
        {number}
        <Icon shape={KIND_ICONS[puzzle.kind]} />
      </b>
      <Stars count={stars} />
    </Button>
  );
}

function Daily(): VNode {
  const { p } = usePuzzles();
  const { stars, button } = usePlace({ from: 'daily', date: today() });
  return (
    <Button class="daily" {...button}>
      <Icon shape={CalendarDays} />
      <span>
        <b>{p.daily}</b> {p.dailyAbout}
      </span>
      {stars > 0 && <Stars count={stars} label={p.stars(stars)} />}
    </Button>
  );
}

/** The puzzles of the link that was last opened, if it has several. */
export function LessonButtons(): VNode | null {
  const { puzzles, p } = usePuzzles();
  const linked = puzzles.linked.value;
  if (!linked || (linked.lesson.puzzles.length === 1 && puzzles.shown.value?.place.from === 'link')) return null;
  return (
    <section class="chapter" aria-label={p.lesson}>
      <h2>{p.lesson}</h2>
      <div class="levels">
        {linked.lesson.puzzles.map((puzzle, index) => (
          <LevelButton key={index} place={{ ...linked, index, replaying: false }} puzzle={puzzle} number={index + 1} />
        ))}
      </div>
    </section>
  );
}

export function Course(): VNode {
  const { p } = usePuzzles();
  const levelsOf = (chapter: number): VNode[] =>
    LEVEL_IDS.slice(chapter * LEVELS_PER_CHAPTER, (chapter + 1) * LEVELS_PER_CHAPTER).map((level) => (
      <LevelButton
        key={level}
        place={{ from: 'course', level }}
        puzzle={LEVELS[level]}
        number={LEVEL_IDS.indexOf(level) + 1}
      />
    ));
  return (
    <nav class="course" aria-label={p.allPuzzles}>
      <LessonButtons />
      <Daily />
      {p.chapters.map(([title, about], chapter) => (
        <div class="chapter" key={chapter}>
          <h2>
            {title} <span>· {about}</span>
          </h2>
          <div class="levels">{levelsOf(chapter)}</div>
        </div>
      ))}
    </nav>
  );
}
