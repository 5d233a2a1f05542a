// Everything that this file imports runs inside the sandbox.
import { MeiroError } from '../../base/error.ts';
import { stressMessage } from '../../stress/messages.ts';
import { PriorityQueue } from '../../stress/priority-queue.ts';
import { runHeuristic } from './run-heuristic.ts';
import { runSearch } from './run-search.ts';
import { type CodeFault, MOST_LOGGED_LINES, type Outcome, type Request } from './sandbox.ts';

const FILE = 'your-code.js';
const MOST_LOG_CALLS = 200_000;
const LONGEST_LINE = 1000;
const MOST_SHOWN_ITEMS = 50;

function shown(value: unknown, depth = 0): string {
  if (typeof value === 'string') return depth === 0 ? value : JSON.stringify(value.slice(0, LONGEST_LINE));
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  if (depth > 2) return '…';
  const isList = Symbol.iterator in value && !(value instanceof Map);
  const items: string[] = [];
  for (const item of (Symbol.iterator in value ? value : Object.entries(value)) as Iterable<[unknown, unknown]>) {
    if (
      items.push(isList ? shown(item, depth + 1) : `${shown(item[0])}: ${shown(item[1], depth + 1)}`) > MOST_SHOWN_ITEMS
    ) {
      items[MOST_SHOWN_ITEMS] = '…';
      break;
    }
  }
  return isList ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
}

function consoleFor(log: (line: string) => void): object {
  let calls = 0;
  const write = (...values: unknown[]): void => {
    if (++calls > MOST_LOG_CALLS) throw new MeiroError(stressMessage('flooded'));
    if (calls <= MOST_LOGGED_LINES)
      log(
        values
          .map((value) => shown(value))
          .join(' ')
          .slice(0, LONGEST_LINE),
      );
  };
  return { ...console, log: write, info: write, warn: write, error: write, debug: write, table: write, dir: write };
}

/** A syntax error has no stack of its own, but reporting it tells its line. */
function lineOfSyntaxError(error: unknown): number | undefined {
  let line: number | undefined;
  const hear = (event: ErrorEvent): void => {
    event.preventDefault();
    line = event.lineno;
  };
  globalThis.addEventListener?.('error', hear, { once: true });
  globalThis.reportError?.(error);
  return line;
}

function faultOf(error: unknown): CodeFault {
  const line = Number(new RegExp(`${FILE}:(\\d+)`).exec((error as Error | null)?.stack ?? '')?.[1]) || undefined;
  return {
    message:
      error instanceof MeiroError && error.code.startsWith('stress.')
        ? error.reason
        : stressMessage('threw', shown(error).slice(0, 300)),
    line,
  };
}

/** Runs the code afresh, so that nothing is left from the last map, and then its `search` or else its `heuristic`. */
export function runCode({ source, map }: Request, log: (line: string) => void): Outcome {
  const found = ['search', 'heuristic'].map((name) => `typeof ${name} === 'function' && ${name}`);
  // The inner function lets the code declare a `PriorityQueue` of its own. Its first line stays the first.
  const script = `(PriorityQueue, console) => (() => {${source}\n;return [${found}]})()\n//# sourceURL=${FILE}`;
  let load: (queue: typeof PriorityQueue, console: object) => [false | (() => unknown), false | (() => unknown)];
  try {
    // biome-ignore lint/security/noGlobalEval: running the user's code is the point, and this is the sandbox.
    load = globalThis.eval(script);
  } catch (error) {
    const line = Math.min(lineOfSyntaxError(error) ?? 0, source.split('\n').length) || undefined;
    return { kind: 'failed', fault: { message: stressMessage('syntax', (error as Error).message), line } };
  }
  try {
    const [search, heuristic] = load(PriorityQueue, consoleFor(log));
    if (search) return runSearch(map, search, faultOf);
    if (heuristic) return runHeuristic(map, heuristic);
    throw new MeiroError(stressMessage('noFunction'));
  } catch (error) {
    return { kind: 'failed', fault: faultOf(error) };
  }
}
