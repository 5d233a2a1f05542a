import type { Message } from '../../base/message.ts';
import type { GridMap, Point } from '../../grid/map.ts';
import type { Recording } from './recorder.ts';

export const MOST_LOGGED_LINES = 500;

export interface Request {
  readonly source: string;
  readonly map: GridMap;
}

/** Why the code gave no answer, or no legal one. */
export interface CodeFault {
  readonly message: Message;
  /** Of the code, from 1. */
  readonly line?: number;
  readonly at?: Point;
}

export interface SearchOutcome {
  readonly kind: 'search';
  /** As far as it got. */
  readonly recording: Recording;
  /** The states it asked for the successors of, in order. */
  readonly states: Float64Array;
  readonly fault: CodeFault | null;
}

export interface HeuristicOutcome {
  readonly kind: 'heuristic';
  /** By cell. */
  readonly estimates: Float64Array;
  readonly tooHigh: Int32Array;
  readonly message: Message;
}

export type Outcome = SearchOutcome | HeuristicOutcome | { readonly kind: 'failed'; readonly fault: CodeFault };

/** Where users' code runs, apart from the page, its storage and the network. One run at a time. */
export interface Sandbox {
  /** Resolves to null if it is stopped, or another run takes its place. */
  run(request: Request, seconds: number, log?: (line: string) => void): Promise<Outcome | null>;
  stop(): void;
  /** Gets ready for new code, so that it need not wait for the sandbox to start. */
  prepare(): void;
}
