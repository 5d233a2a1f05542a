import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Excerpt, ExcerptLine } from '../../../app/jobs/excerpt.ts';
import type { Place } from '../../../base/error.ts';
import type { PictureFindings } from '../../../formats/findings.ts';
import { useUi } from '../../context.ts';

/** The line, with a mark on the character at `fault`, counted from 0. */
function marked({ text, isCut }: ExcerptLine, fault?: number): VNode {
  const [character = ' '] = text.slice(fault);
  return (
    <code>
      {text.slice(0, fault)}
      {fault !== undefined && <mark>{character}</mark>}
      {fault !== undefined && text.slice(fault + character.length)}
      {isCut && ' …'}
    </code>
  );
}

/** A window on the text, in which each line that is left out says as what. */
export function TextSource({ name, excerpt, place }: { name: string; excerpt: Excerpt; place?: Place }): VNode {
  const { reading } = useUi().t;
  const { lines, lineCount, firstColumn } = excerpt;
  const box = useRef<HTMLElement>(null);
  const firstRow = lines.find(({ role }) => role === 'row')?.number;
  useLayoutEffect(() => {
    const [window, target] = [
      box.current,
      box.current?.querySelector<HTMLElement>('mark') ?? box.current?.querySelector<HTMLElement>('[data-role=row]'),
    ];
    // Not scrollIntoView, which would move the dialog as well. It has no size until it has been shown.
    requestAnimationFrame(
      () =>
        target &&
        window?.scrollTo(target.offsetLeft - window.clientWidth * 0.7, target.offsetTop - window.clientHeight / 2),
    );
  }, [place?.line, place?.column, firstRow]);
  const gap = (count: number): VNode | false => count > 0 && <div class="more-lines">⋮ {reading.moreLines(count)}</div>;
  const row = (line: ExcerptLine, at: number): VNode => (
    <>
      {gap(line.number - (lines[at - 1]?.number ?? 0) - 1)}
      <div data-role={line.role}>
        <span class="line-number">{line.number}</span>
        {line.role && line.role !== 'row' && <span class="line-role">{reading.roles[line.role]}</span>}
        {marked(line, line.number === place?.line ? (place.column ?? firstColumn) - firstColumn : undefined)}
      </div>
    </>
  );
  return (
    <figure>
      <figcaption>
        <b>{name || reading.source}</b> {firstColumn > 1 && <small>{reading.fromColumn(firstColumn)}</small>}
      </figcaption>
      <section ref={box} class="reading-box source-lines" aria-label={reading.source} tabIndex={0}>
        {lines.map(row)}
        {gap(lineCount - lines[lines.length - 1].number)}
      </section>
    </figure>
  );
}

export function PictureSource({
  name,
  image,
  picture,
}: {
  name: string;
  image: Blob;
  picture: PictureFindings;
}): VNode {
  const { reading } = useUi().t;
  const { width, height, part } = picture;
  // Every reading of a file brings the same picture, so the first is kept.
  const address = useMemo(() => URL.createObjectURL(image), []);
  useEffect(() => () => URL.revokeObjectURL(address), []);
  return (
    <figure>
      <figcaption>
        <b>{name || reading.source}</b>
      </figcaption>
      <svg
        class="reading-box source-picture"
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={reading.picture}
      >
        <image
          href={address}
          width={width}
          height={height}
          data-enlarged={Math.max(width, height) < 300 || undefined}
        />
        <rect {...part} />
      </svg>
    </figure>
  );
}
