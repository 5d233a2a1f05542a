import type { FileReview } from './file-review.ts';

export type Dialog =
  | { readonly name: 'examples' | 'maps' | 'export' | 'share' | 'check' | 'trials' | 'help' }
  | { readonly name: 'reading'; readonly review: FileReview };
