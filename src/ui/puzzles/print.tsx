import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { runInSlices } from '../../app/jobs/run-in-slices.ts';
import { MeiroError } from '../../base/error.ts';
import { formatNumber } from '../../base/message.ts';
import type { Task } from '../../base/task.ts';
import { DIFFICULTIES, type Difficulty } from '../../generate/difficulty.ts';
import { GENERATORS, type GeneratorId } from '../../generate/generators.ts';
import { documentOf, type MapDocument } from '../../grid/document.ts';
import { assertFits, MAX_SHARED_SIDE } from '../../puzzles/limits.ts';
import { writeLessonLink } from '../../puzzles/links/link.ts';
import { type Card, LONGEST_QR_LINK, MAX_PER_PAGE, writePages } from '../../puzzles/print/pages.ts';
import { isFromSeed, seriesOf } from '../../puzzles/print/series.ts';
import { isWorksheet } from '../../puzzles/print/worksheet.ts';
import type { WalkPuzzle } from '../../puzzles/puzzle.ts';
import { Button } from '../controls.tsx';
import type { DialogProps } from '../dialogs/dialog-props.ts';
import { namesOfRules } from '../map-strip.tsx';
import { Choice, Count, Tick } from './choices.tsx';
import { type PuzzleUi, titleAndText, usePuzzles } from './context.ts';

const MAX_PAGES = 20;
const COUNTS = Array.from({ length: MAX_PER_PAGE }, (_, index) => index + 1);

function linkTo(puzzle: WalkPuzzle, address: string): string | null {
  try {
    const link = `${address}#${writeLessonLink({ puzzles: [puzzle] })}`;
    return link.length <= LONGEST_QR_LINK ? link : null;
  } catch (error) {
    if (error instanceof MeiroError && error.code === 'puzzles.lessonTooLong') return null;
    throw error;
  }
}

function cardOf(puzzle: WalkPuzzle, title: string, { host, p, t }: PuzzleUi): Card {
  const { map, recipe } = puzzle;
  const link = linkTo(puzzle, host.address);
  const settings = Object.entries(recipe?.settings ?? {}).map(
    ([name, value]) => `${t.settings[name as 'braid']} ${value}`,
  );
  const madeBy = recipe && [t.generators[recipe.generator as GeneratorId], `${map.width} × ${map.height}`, ...settings];
  const notes = [
    isWorksheet(map) ? p.print.worksheet : p.print.maze,
    namesOfRules(map.rules, t).join(' · '),
    map.tiles && p.print.legend,
    madeBy && `${p.print.seed(recipe.seed)} (${madeBy.join(', ')})`,
    link && p.print.scan,
  ];
  return { map, title, link, notes: notes.filter((note): note is string => Boolean(note)) };
}

/** The map being edited or, in the Puzzles tab, the puzzle on show, whose answer must be earned first. */
function sourceOf({ tab, puzzles, documents, p }: PuzzleUi): MapDocument & { isEarned: boolean } {
  const shown = tab.value === 'puzzles' && puzzles.shown.value;
  if (!shown) return { ...documents.current, isEarned: true };
  const { puzzle, stars } = shown.session.game;
  const seeded = puzzle.recipe && { recipe: puzzle.recipe, untouched: true };
  return { ...documentOf(puzzle.map, titleAndText(shown.place, puzzle, p).title), ...seeded, isEarned: stars > 0 };
}

/** While the dialog is open, these pages are all that the browser prints, by its own menu too. */
function usePaper(pages: readonly Element[]): void {
  useLayoutEffect(() => {
    const paper = Object.assign(document.createElement('div'), { className: 'paper' });
    paper.append(...pages);
    document.body.append(paper);
    return () => paper.remove();
  }, [pages]);
}

export function Content({ attempt }: DialogProps): VNode {
  const ui = usePuzzles();
  const { p, t } = ui;
  const { isEarned, ...source } = useMemo(() => sourceOf(ui), []);
  const fits = Math.max(source.map.width, source.map.height) <= MAX_SHARED_SIDE;
  const varies = useMemo(() => fits && isFromSeed(source), []);
  const [perPage, setPerPage] = useState(1);
  const [pageCount, setPageCount] = useState(1);
  const [difficulty, setDifficulty] = useState<Difficulty | null>(null);
  const [answers, setAnswers] = useState(isEarned);
  const [{ pages, hasCodes }, setMade] = useState({ pages: [] as Element[], hasCodes: true });
  const preview = useRef<HTMLDivElement>(null);

  function* make(): Task<{ pages: Element[]; hasCodes: boolean }> {
    assertFits(source.map, MAX_SHARED_SIDE);
    const series = yield* seriesOf(source, perPage * pageCount, difficulty);
    const name = source.name || t.generators[source.recipe.generator as GeneratorId];
    const named = source.name || source.untouched ? name : 'Meiro';
    const title = difficulty ? `${named} · ${t.difficulties[difficulty]}` : named;
    const cards: Card[] = [];
    for (const [index, puzzle] of series.entries()) {
      cards.push(cardOf(puzzle, series.length > 1 && varies ? `${index + 1}. ${title}` : title, ui));
      yield 0;
    }
    const answerTitle = (card: Card, cost: number): string => p.print.answer(card.title, formatNumber(cost));
    const pages: Element[] = [];
    for (const svg of yield* writePages(cards, { perPage, ...(answers && { answerTitle }) })) {
      yield 1;
      pages.push(new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement);
    }
    return { pages, hasCodes: cards.every(({ link }) => link) };
  }
  useEffect(() => {
    const making = new AbortController();
    setMade({ pages: [], hasCodes });
    attempt(async () => {
      const made = await runInSlices(make(), ui.host.now, () => making.signal.aborted);
      if (made) setMade(made);
    });
    return () => making.abort();
  }, [perPage, pageCount, difficulty, answers]);
  useLayoutEffect(
    () => preview.current?.replaceChildren(...pages.slice(0, 1).map((page) => page.cloneNode(true))),
    [pages],
  );
  usePaper(pages);

  const isMaze = varies && GENERATORS[source.recipe.generator as GeneratorId].kind === 'maze';
  const levels = { values: [null, ...DIFFICULTIES], value: difficulty, set: setDifficulty };
  const nameOf = (each: Difficulty | null): string => (each ? t.difficulties[each] : p.print.anyDifficulty);
  return (
    <div class="puzzle-form printing">
      <div class="sheet-preview" ref={preview} role="img" aria-label={p.print.preview} />
      <div class="stack">
        <Choice label={p.print.perPage} value={perPage} set={setPerPage} values={COUNTS} nameOf={String} />
        {varies && <Count label={p.print.pages} value={pageCount} set={setPageCount} most={MAX_PAGES} />}
        {isMaze && <Choice label={t.panel.difficulty} {...levels} nameOf={nameOf} />}
        {isEarned && <Tick label={p.print.answers} value={answers} set={setAnswers} />}
        {!varies && perPage > 1 && <small>{p.print.onlyThis}</small>}
        {!hasCodes && <small>{p.print.noCode}</small>}
        <Button class="primary" aria-disabled={pages.length === 0} onClick={() => pages.length > 0 && print()}>
          {t.commands.print}
        </Button>
      </div>
    </div>
  );
}
