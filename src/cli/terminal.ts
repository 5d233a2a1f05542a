import { stripVTControlCharacters, styleText } from 'node:util';

const PROGRESS_AFTER_MS = 500;
const PROGRESS_EVERY_MS = 100;
const PIECE_LENGTH = 2 ** 20;
const READER_LEFT = ['EPIPE', 'ECONNRESET', 'ENOTCONN', 'EOF', 'ERR_STREAM_DESTROYED'];
const CLEAR_LINE = '\r\x1b[K';

export function coloured(text: string, style: Parameters<typeof styleText>[0]): string {
  const wantsColour = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return wantsColour ? styleText(style, text) : text;
}

const CONTROL_CHARACTERS = /[^\P{Cc}\t\n\r]/gu;

/** Text from a file, without anything that could steer the terminal it ends up on. */
export function withoutEscapes(text: string): string {
  return text.search(CONTROL_CHARACTERS) < 0 ? text : stripVTControlCharacters(text).replace(CONTROL_CHARACTERS, ' ');
}

/** A reader that leaves, as `head` does, ends the output but does not change the exit status. */
export function handleOutputErrors(): void {
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (READER_LEFT.includes(error.code ?? '')) return;
    tell(`meiro: The output could not be written: ${error.message}`);
    process.exit(2);
  });
}

const heldNotes: string[] = [];

/** Holds a note until there is a result to go with it, so that a refusal stays the only message. */
export function note(line: string): void {
  heldNotes.push(line);
}

/** Writes in pieces and waits for a slow reader, so that long output does not pile up. False if the reader has left. */
export async function print(content: string | Uint8Array): Promise<boolean> {
  for (const line of heldNotes.splice(0)) tell(`note: ${line}`);
  for (let from = 0, to = 0; from < content.length; from = to) {
    to = from + PIECE_LENGTH;
    if (typeof content === 'string' && (content.codePointAt(to - 1) ?? 0) > 0xffff) to++;
    if (await new Promise((resolve) => process.stdout.write(content.slice(from, to), resolve))) return false;
  }
  return true;
}

/** Messages quote files and their names, which must not be able to steer the terminal. */
export function tell(line: string): void {
  process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ''}${line.replace(/\p{Cc}/gu, ' ')}\n`);
}

/** Returns a reporter of progress from 0 to 1. It shows only on a terminal, and only once the work proves long. */
export function progress(label: string): (share: number) => void {
  let nextMs = performance.now() + PROGRESS_AFTER_MS;
  return (share) => {
    if (!process.stderr.isTTY || (share < 1 && performance.now() < nextMs)) return;
    nextMs = performance.now() + PROGRESS_EVERY_MS;
    process.stderr.write(share < 1 ? `${CLEAR_LINE}${label} ${Math.floor(share * 100)}%` : CLEAR_LINE);
  };
}

/** Shows on a terminal what is being done, during work that cannot report its progress. */
export function during<Result>(label: string, work: () => Result): Result {
  if (process.stderr.isTTY) process.stderr.write(`${label}…`);
  try {
    return work();
  } finally {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  }
}

/** Columns of text, with the given ones aligned to the right. */
export function table(
  rows: readonly (readonly string[])[],
  isNumeric: (column: number) => boolean = () => false,
): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    isNumeric(column) ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => `${row.map(pad).join('  ').trimEnd()}\n`).join('');
}
