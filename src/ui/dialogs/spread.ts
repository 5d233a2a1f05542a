import type { Spread } from '../../compare/trials.ts';
import { svg } from '../dom.ts';

const WIDTH = 580;
const ROW_HEIGHT = 58;
const MOST_DOTS = 400;

interface Row {
  readonly label: string;
  readonly colour: string;
  readonly values: readonly number[];
  /** Null when there are no values. */
  readonly box: Spread | null;
}

/** One row a search: a dot for each map, under a box for the middle half. */
export function spreadChart(spreads: readonly Row[], format: (value: number) => string): SVGElement {
  const highest = spreads.flatMap(({ values }) => values).reduce((most, value) => Math.max(most, value), 0) || 1;
  const xOf = (value: number): number => 4 + (value / highest) * (WIDTH - 8);
  const bottom = spreads.length * ROW_HEIGHT;
  const rows = spreads.flatMap(({ label, colour, values, box }, row) => {
    const top = row * ROW_HEIGHT + 22;
    const dots = values
      .slice(0, MOST_DOTS)
      .map((value, index) =>
        svg('circle', { cx: xOf(value), cy: top + 4 + ((index * 7) % 19), r: 2.5, fill: colour, opacity: 0.45 }),
      );
    const marks = box
      ? [
          svg('rect', {
            x: xOf(box.lowerQuartile),
            y: top,
            width: Math.max(1, xOf(box.upperQuartile) - xOf(box.lowerQuartile)),
            height: 26,
            rx: 3,
            fill: 'none',
            stroke: colour,
          }),
          svg('rect', { x: xOf(box.median) - 1.5, y: top, width: 3, height: 26, fill: 'currentColor' }),
        ]
      : [];
    return [svg('text', { x: 0, y: top - 7 }, label), ...dots, ...marks];
  });
  const scale = ['start', 'middle', 'end'].map((anchor, half) =>
    svg(
      'text',
      { class: 'scale', x: xOf((highest * half) / 2), y: bottom + 14, 'text-anchor': anchor },
      format((highest * half) / 2),
    ),
  );
  const axis = svg('path', { d: `M0 ${bottom}H${WIDTH}`, stroke: 'var(--border)' });
  const summary = spreads.map(({ label }) => label).join('; ');
  return svg(
    'svg',
    { class: 'spread', viewBox: `0 0 ${WIDTH} ${bottom + 18}`, role: 'img', 'aria-label': summary },
    ...rows,
    axis,
    ...scale,
  );
}
