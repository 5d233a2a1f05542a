import type { VNode } from 'preact';
import type { FileReview } from '../../../app/state/file-review.ts';
import type { ReadOptions } from '../../../formats/read.ts';
import { useUi } from '../../context.ts';
import type { DialogProps } from '../dialog-props.ts';

export interface ReviewProps extends Pick<DialogProps, 'attempt'> {
  readonly review: FileReview;
}

/** A longer menu would be slow to build, and of no use to choose from. */
const MOST_CASES = 1000;

/** The maps of a file or the layers of one, counted from 1. */
function Menu(props: { label: string; items: readonly string[]; chosen: number; choose(place: number): void }): VNode {
  const { t } = useUi();
  const { label, items, chosen, choose } = props;
  return (
    <label class="field" data-unknown={chosen === 0 || undefined}>
      <span id="reading-menu">{label}</span>
      <select
        aria-labelledby="reading-menu"
        value={chosen}
        onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
      >
        <option value={0} disabled hidden>
          {t.reading.choose}
        </option>
        {items.map((item, at) => (
          <option value={at + 1}>{item}</option>
        ))}
      </select>
    </label>
  );
}

/** Which map or layer of the file is read, and which colour of a picture is the walls. */
export function Choices({ review, attempt }: ReviewProps): VNode | null {
  const { reading } = useUi().t;
  const options = review.options.value;
  const { cases, layers, picture } = review.reading.value;
  const choose = (changes: ReadOptions): Promise<void> => attempt(() => review.choose(changes));
  if (cases.length > 1) {
    const items = cases.slice(0, MOST_CASES).map(({ line, rows }, at) => reading.caseAt(at + 1, line, rows));
    const chosen = (options.case ?? 0) <= items.length ? (options.case ?? 0) : 0;
    return <Menu label={reading.whichCase} items={items} chosen={chosen} choose={(place) => choose({ case: place })} />;
  }
  if (layers.length > 1) {
    const place = layers.indexOf(options.layer as string) + 1 || Number(options.layer);
    const items = layers.map((name, at) => `${at + 1}: ${name}`);
    return (
      <Menu
        label={reading.whichLayer}
        items={items}
        chosen={place <= items.length ? place : 0}
        choose={(layer) => choose({ layer })}
      />
    );
  }
  if (!picture) return null;
  const chosen = options.walls ?? picture.walls;
  const colour = (walls: 'black' | 'white', background: string): VNode => (
    <label class="wall-colour">
      <input type="radio" name="walls" checked={chosen === walls} onChange={() => choose({ walls })} />
      <span style={{ background }} />
      {reading.colours[walls]}
    </label>
  );
  return (
    <div class="row" role="radiogroup" aria-labelledby="wall-colour">
      <b id="wall-colour">{reading.wallColour}</b>
      {colour('black', picture.dark)}
      {colour('white', picture.light)}
    </div>
  );
}
