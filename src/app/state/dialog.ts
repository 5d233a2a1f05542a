import type { FileReview } from './file-review.ts';

export type Dialog =
  | { readonly name: 'examples' | 'maps' | 'export' | 'check' | 'trials' | 'help' | 'print' | 'make' }
  /** With `puzzle`, it shares the puzzle on show and not the map. */
  | { readonly name: 'share'; readonly puzzle?: true }
  | { readonly name: 'reading'; readonly review: FileReview };
