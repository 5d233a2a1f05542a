import type { Size } from '../../grid/map.ts';

const ROW_LABEL = /^[ \t]{0,20}row ?(\d{1,4}) ?: ?(?![^\n]{0,9}col)/gim;
const LIST_OVER_LINES = /\[\r?\n[^[\]{}]*\],?/g;

/** Labels are dropped only where they count through the map's rows, from 0 or from 1. */
function withoutRowLabels(text: string, { height }: Size): string {
  if (!text.includes(':')) return text;
  let [count, first] = [0, 0];
  for (const [, number] of text.matchAll(ROW_LABEL)) {
    if (count === 0) first = Number(number);
    if (first > 1 || Number(number) !== first + (count++ % height)) return text;
  }
  return count > 0 && count % height === 0 ? text.replace(ROW_LABEL, '') : text;
}

/** Indented JSON has a value a line. A list as long as a row goes on one line, and blank lines keep the numbering. */
function withRowsOnOneLine(text: string, { width }: Size): string {
  return text.replace(LIST_OVER_LINES, (list) => {
    const lines = list.split('\n', width + 3);
    const isRow = lines.length === width + 2 && (width > 2 || list.includes('$'));
    return isRow ? `${'\n'.repeat(width + 1)}${lines.map((line) => line.trim()).join('')}` : list;
  });
}

/** The text with each row of a grid alone on one line. Every line keeps its number. */
export function withPlainRows(text: string, size: Size): string {
  return withRowsOnOneLine(withoutRowLabels(text, size), size);
}
