import type { Message } from './message.ts';

/** A position in a text, counted from 1. */
export interface Place {
  readonly line: number;
  readonly column?: number;
}

/** What Meiro throws for bad input or arguments. Any other error is a bug. */
export class MeiroError extends Error {
  override readonly name = 'MeiroError';
  /** The cause, without its place. */
  declare readonly reason: Message;
  declare readonly code: string;
  declare readonly line?: number;
  declare readonly column?: number;

  constructor(reason: Message, place?: Place) {
    const column = place?.column ? `, column ${place.column}` : '';
    super(place ? `line ${place.line}${column}: ${reason.text}` : reason.text);
    this.reason = reason;
    this.code = reason.code;
    this.line = place?.line;
    this.column = place?.column;
  }

  get place(): Place | undefined {
    return this.line === undefined ? undefined : { line: this.line, column: this.column };
  }
}

/** What `work` returns, or its refusal. Any other error is still thrown. */
export function orRefusal<Result>(work: () => Result): Result | MeiroError {
  try {
    return work();
  } catch (error) {
    if (error instanceof MeiroError) return error;
    throw error;
  }
}
