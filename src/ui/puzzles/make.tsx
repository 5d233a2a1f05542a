import { ArrowUp, Trash2 } from 'lucide';
import type { VNode } from 'preact';
import { type PuzzleForm, puzzleFrom, usualPaint } from '../../app/puzzles/lesson-draft.ts';
import { WALL } from '../../grid/map.ts';
import { beginGame } from '../../puzzles/games.ts';
import { MAX_BUDGET, MAX_PICKS, MAX_TEXT_LENGTH, MAX_TITLE_LENGTH } from '../../puzzles/limits.ts';
import { CLAIMS, PREDICTED_ALGORITHMS, PUZZLE_KINDS, type Puzzle } from '../../puzzles/puzzle.ts';
import { Button, IconButton } from '../controls.tsx';
import type { DialogProps } from '../dialogs/dialog-props.ts';
import { Thumbnail } from '../dialogs/thumbnail.tsx';
import { Choice, Count, Tick } from './choices.tsx';
import { usePuzzles } from './context.ts';
import { LinkRows } from './links.tsx';

const PAINTS = [WALL, 0, 2, 3, 5, 9];
const HIGHEST_TARGET = 1_000_000;

function Fields(): VNode {
  const { puzzles, words, p } = usePuzzles();
  const { form } = puzzles.draft;
  const { kind, claim, target, title, text } = form.value;
  const change = (changes: Partial<PuzzleForm>): void => {
    form.value = { ...form.value, ...changes };
  };
  const field = <Name extends keyof PuzzleForm>(
    name: Name,
  ): { value: PuzzleForm[Name]; set(value: PuzzleForm[Name]): void } => ({
    value: form.value[name],
    set: (value) => change({ [name]: value }),
  });
  const paintName = (paint: number): string => (paint === WALL ? p.build.hedges : p.build.weight(paint));
  return (
    <div class="stack">
      <Choice label={p.make.kind} {...field('kind')} values={PUZZLE_KINDS} nameOf={(each) => p.kinds[each]} />
      <small>{p.make.kindsAbout[kind]}</small>
      {kind === 'walk' && <Tick label={p.fog} {...field('fog')} />}
      {kind === 'predict' && (
        <>
          <Choice
            label={p.make.algorithm}
            {...field('algorithm')}
            values={PREDICTED_ALGORITHMS}
            nameOf={(algorithm) => words.paneName({ algorithm })}
          />
          <Count label={p.make.given} {...field('given')} most={MAX_PICKS} />
          <Count label={p.make.picks} {...field('picks')} most={MAX_PICKS} />
        </>
      )}
      {kind === 'build' && (
        <>
          <Choice
            label={p.make.claim}
            value={claim}
            set={(chosen) => change({ claim: chosen, paint: usualPaint(chosen) })}
            values={CLAIMS}
            nameOf={(each) => p.build.tasks[each](String(target))}
          />
          {claim === 'detour' && <Count label={p.make.target} {...field('target')} most={HIGHEST_TARGET} />}
          <Choice label={p.make.paint} {...field('paint')} values={PAINTS} nameOf={paintName} />
          <Count label={p.make.budget} {...field('budget')} most={MAX_BUDGET} />
        </>
      )}
      <label class="form-row">
        <span>{p.make.title}</span>
        <input
          type="text"
          maxLength={MAX_TITLE_LENGTH}
          value={title}
          onInput={({ currentTarget }) => change({ title: currentTarget.value })}
        />
      </label>
      <label class="form-row">
        <span>{p.make.text}</span>
        <textarea
          rows={3}
          maxLength={MAX_TEXT_LENGTH}
          value={text}
          onInput={({ currentTarget }) => change({ text: currentTarget.value })}
        />
      </label>
    </div>
  );
}

function Lesson({ attempt }: Pick<DialogProps, 'attempt'>): VNode | null {
  const { puzzles, p } = usePuzzles();
  const { draft } = puzzles;
  const row = ({ title, kind }: Puzzle, index: number): VNode => {
    const name = title || p.untitled(index + 1);
    return (
      <li key={index}>
        <span>
          {index + 1}. {name} <small>{p.kinds[kind]}</small>
        </span>
        {index > 0 && (
          <IconButton shape={ArrowUp} label={p.make.moveUp(name)} onClick={() => attempt(() => draft.moveUp(index))} />
        )}
        <IconButton shape={Trash2} label={p.make.remove(name)} onClick={() => attempt(() => draft.remove(index))} />
      </li>
    );
  };
  if (draft.puzzles.value.length === 0) return null;
  return (
    <div class="stack lesson-draft">
      <h3>{p.make.lesson}</h3>
      <ol>{draft.puzzles.value.map(row)}</ol>
      <LinkRows
        label={p.share.lesson}
        fragment={draft.fragment.value}
        title={draft.puzzles.value[0].title || p.untitled(1)}
      />
    </div>
  );
}

export function Content({ attempt, close }: DialogProps): VNode {
  const { puzzles, documents, editing, tab, p } = usePuzzles();
  const { draft } = puzzles;
  const isBuild = draft.form.value.kind === 'build';
  const made = (): Puzzle => puzzleFrom(draft.form.value, documents.current);
  const tryOut = (): void => {
    const puzzle = made();
    // A refusal belongs here, beside the form that can mend it.
    beginGame(puzzle);
    close();
    tab.value = 'puzzles';
    puzzles.open({ from: 'author', puzzle });
  };
  return (
    <>
      <div class="puzzle-form">
        <figure>
          <Thumbnail source={editing.map} />
          <small>{p.make.about}</small>
        </figure>
        <Fields />
      </div>
      <p class="row">
        {!isBuild && (
          <Button class="primary" onClick={() => attempt(() => draft.add(made()))}>
            {p.make.add}
          </Button>
        )}
        <Button class={isBuild ? 'primary' : 'secondary'} onClick={() => attempt(tryOut)}>
          {isBuild ? p.make.solveFirst : p.make.tryOut}
        </Button>
      </p>
      <Lesson attempt={attempt} />
    </>
  );
}
