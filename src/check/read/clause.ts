import type { ClaimList, Line } from './claim-list.ts';
import { verdictOf } from './labels.ts';

export const LOOKAHEAD = 80;

/** Where the reading of an answer's statements has got to, and what it has seen that bears on the next token. */
export class Clause {
  line: Line = { number: 0, text: '' };
  /** Where in the line the next token is sought. */
  readTo = 0;
  /** Whether the line has given a claim, or needs none. */
  isUsed = false;
  /** The words since the last figure, in lower case. */
  label = '';
  /** How many brackets are open. */
  depth = 0;
  /** Points after a label such as `visited` are no part of the path. */
  isListAside = false;
  pointsOnLine = 0;
  hasMoves = false;
  readonly list: ClaimList;

  constructor(list: ClaimList) {
    this.list = list;
  }

  after(at: number): string {
    return this.line.text.slice(at, at + LOOKAHEAD);
  }

  end(): void {
    if (!this.label) return;
    const reachable = verdictOf(this.label);
    if (reachable !== undefined) this.list.add({ kind: 'reachable', reachable });
    this.isUsed ||= reachable !== undefined;
    this.label = '';
  }
}
