import type { VNode } from 'preact';

const STAR = 'M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6-4.8-4.6 6.6-.9z';

/** Without a label it is only decoration. */
export function Stars({ count, label }: { count: number; label?: string }): VNode {
  return (
    <svg class="stars" viewBox="0 0 72 24" role="img" aria-label={label} aria-hidden={!label}>
      {[0, 1, 2].map((index) => (
        <g key={index} transform={`translate(${24 * index})`}>
          <path d={STAR} class={index < count ? 'won' : undefined} style={{ animationDelay: `${index * 140}ms` }} />
        </g>
      ))}
    </svg>
  );
}
