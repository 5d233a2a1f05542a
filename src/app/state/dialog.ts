export type Reading = '1' | '0' | 'none';

export type Dialog =
  | { readonly name: 'examples' | 'maps' | 'export' | 'share' | 'check' | 'trials' | 'help' }
  /** `readings` are the values of the `walls` option to choose from; with none, the user types one. */
  | { readonly name: 'walls'; readonly file: File; readonly readings: readonly Reading[] };
