import type { VNode } from 'preact';
import type { Spread } from '../../compare/trials.ts';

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
export function SpreadChart({ rows, format }: { rows: readonly Row[]; format(value: number): string }): VNode {
  const highest = rows.flatMap(({ values }) => values).reduce((most, value) => Math.max(most, value), 0) || 1;
  const xOf = (value: number): number => 4 + (value / highest) * (WIDTH - 8);
  const bottom = rows.length * ROW_HEIGHT;
  const row = ({ label, colour, values, box }: Row, index: number): VNode => (
    <g transform={`translate(0 ${index * ROW_HEIGHT + 22})`}>
      <text y={-7}>{label}</text>
      {values.slice(0, MOST_DOTS).map((value, at) => (
        <circle key={at} cx={xOf(value)} cy={4 + ((at * 7) % 19)} r={2.5} fill={colour} opacity={0.45} />
      ))}
      {box && (
        <path
          d={`M${xOf(box.lowerQuartile)} 0H${xOf(box.upperQuartile)}v26H${xOf(box.lowerQuartile)}z`}
          fill="none"
          stroke={colour}
        />
      )}
      {box && <rect x={xOf(box.median) - 1.5} width={3} height={26} fill="currentColor" />}
    </g>
  );
  const tick = (anchor: 'start' | 'middle' | 'end', half: number): VNode => (
    <text class="scale" x={xOf((highest * half) / 2)} y={bottom + 14} text-anchor={anchor}>
      {format((highest * half) / 2)}
    </text>
  );
  return (
    <svg
      class="spread"
      viewBox={`0 0 ${WIDTH} ${bottom + 18}`}
      role="img"
      aria-label={rows.map(({ label }) => label).join('; ')}
    >
      {rows.map(row)}
      <path d={`M0 ${bottom}H${WIDTH}`} stroke="var(--border)" />
      {(['start', 'middle', 'end'] as const).map(tick)}
    </svg>
  );
}
