/** The numbers of one operation, already written out. */
export interface StepFacts {
  readonly name: string;
  readonly cell: string;
  readonly cost: string;
  /** The cost that an `improve` replaced. */
  readonly previous: string;
  readonly estimate: string;
  /** Cost plus estimate. */
  readonly total: string;
  /** The cell being examined; null before the first. */
  readonly from: string | null;
  /** How the cost adds up, as in "7 + 2 = ", or empty where that is not known. */
  readonly sum: string;
  readonly countsSteps: boolean;
  readonly fromGoal: boolean;
}

export interface CodeLine {
  readonly text: string;
  /** The kind of operation that lights the line; `start` is the first `discover`; a `stop` line goes when flooding. */
  readonly step: string | undefined;
}

export interface AlgorithmWords {
  readonly name: string;
  /** The heading of its list of waiting cells. */
  readonly queue: string;
  readonly code: readonly CodeLine[];
  /** Why this cell is the one examined now. */
  takes(facts: StepFacts): string;
}

/** Reads pseudocode in which a line that an operation lights ends in a tag such as `#expand`. */
export function pseudocode(listing = ''): CodeLine[] {
  return listing
    .trim()
    .split('\n')
    .map((line) => line.split(' #'))
    .map(([text, step]) => ({ text, step }));
}
