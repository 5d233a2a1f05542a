import type { Message } from '../../base/message.ts';
import type { PaneSetup } from '../../grid/document.ts';
import type { Algorithm } from '../../search/core/algorithm.ts';

/** The `algorithm` of a pane that plays the user's own search. */
export const OWN = 'own';

/** What such panes play, or why they cannot. It holds for one version of the map. */
export type OwnSearch = { readonly version: string } & (
  | { readonly algorithm: Algorithm }
  | { readonly refusal: Message }
);

export function isOwn({ algorithm }: PaneSetup): boolean {
  return algorithm === OWN;
}

/** Changes with anything that a search depends on. */
export function versionOf({ versions }: { versions: Record<'grid' | 'markers', { readonly value: number }> }): string {
  return `${versions.grid.value} ${versions.markers.value}`;
}
