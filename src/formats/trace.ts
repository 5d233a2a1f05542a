import { badArgument } from '../base/arguments.ts';

interface TracedOperation {
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  readonly cost: number;
}

const CHUNK_LENGTH = 2 ** 16;

function* chunksOf(operations: Iterable<TracedOperation>, format: 'text' | 'csv'): Generator<string> {
  const gap = format === 'csv' ? ',' : ' ';
  let chunk = format === 'csv' ? 'kind,x,y,cost\n' : '';
  for (const operation of operations) {
    if (!operation?.kind) throw badArgument('each operation', '{ kind, x, y, cost }', operation);
    const { kind, x, y, cost } = operation;
    chunk += `${kind}${gap}${x}${gap}${y}${gap}${Math.round(cost * 1000) / 1000}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  if (chunk) yield chunk;
}

/** The operations, one a line, in chunks of whole lines, so that a trace of any length needs little memory. */
export function writeTrace(operations: Iterable<TracedOperation>, format: 'text' | 'csv' = 'text'): Generator<string> {
  if (!operations?.[Symbol.iterator]) throw badArgument('the operations', 'those of a solver', operations);
  if (format !== 'text' && format !== 'csv') throw badArgument('the format', 'text or csv', format);
  return chunksOf(operations, format);
}
