import type { Rect } from '../../../grid/map.ts';
import { columnsOf, type Lines, rowsOf, type Stencil } from './shades.ts';

/** From the first line to one past the last. */
type Span = readonly [from: number, to: number];

/** The share of a side that is wall, when it has only a gap or two. */
const WALLED = 0.6;
const MOST_FRAMES = 3;
const GRID_LINE_DEPTHS = [0, 1, 2];

function inkShare({ codes, ink, level }: Stencil, lines: Lines, line: number): number {
  let count = 0;
  for (let at = 0, pixel = lines.first + line * lines.lineStep; at < lines.length; at++, pixel += lines.pixelStep) {
    if (ink[codes[pixel]] >= level) count++;
  }
  return count / lines.length;
}

/** How many walls a line crosses, counting no further than `most`. */
function crossings({ codes, ink, level }: Stencil, lines: Lines, line: number, most: number): number {
  let [count, wasInk] = [0, false];
  for (let at = 0, pixel = lines.first + line * lines.lineStep; at < lines.length && count < most; at++) {
    const isInk = ink[codes[pixel]] >= level;
    if (isInk && !wasInk) count++;
    wasInk = isInk;
    pixel += lines.pixelStep;
  }
  return count;
}

function hasInkAtEnd({ codes, ink, level }: Stencil, lines: Lines, line: number): boolean {
  const first = lines.first + line * lines.lineStep;
  // More than a speck or a soft edge.
  const hasInkAt = (pixel: number): boolean => ink[codes[pixel]] >= Math.max(level, 0.6);
  return hasInkAt(first) || hasInkAt(first + (lines.length - 1) * lines.pixelStep);
}

/** From the first line that passes the test to the last, or null. */
function spanWhere({ count }: Lines, test: (line: number) => boolean): Span | null {
  let [from, to] = [0, count];
  while (from < to && !test(from)) from++;
  while (from < to && !test(to - 1)) to--;
  return from < to ? [from, to] : null;
}

function within(box: Rect, [left, right]: Span, [top, bottom]: Span): Rect {
  return { x: box.x + left, y: box.y + top, width: right - left, height: bottom - top };
}

/** Of the stretches between blank lines, the longest. Stretches whose side walls line up count as one. */
function mainStretch(stencil: Stencil, lines: Lines): Span {
  const stretches: [number, number][] = [];
  for (let line = 0; line < lines.count; line++) {
    if (crossings(stencil, lines, line, 1) === 0) continue;
    const last = stretches.at(-1);
    if (last?.[1] === line) last[1]++;
    else stretches.push([line, line + 1]);
  }
  if (stretches.length < 2) return stretches[0] ?? [0, lines.count];
  const groups: { sides: Span | null; span: Span; size: number }[] = [];
  for (const [from, to] of stretches) {
    const first = lines.first + from * lines.lineStep;
    const across = {
      count: lines.length,
      length: to - from,
      first,
      lineStep: lines.pixelStep,
      pixelStep: lines.lineStep,
    };
    const sides = spanWhere(across, (line) => inkShare(stencil, across, line) >= WALLED);
    const linesUp = (other: Span | null): boolean =>
      sides?.every((side, end) => other && Math.abs(side - other[end]) <= 1) ?? false;
    const group = groups.find((other) => linesUp(other.sides));
    if (group) Object.assign(group, { span: [group.span[0], to], size: group.size + to - from });
    else groups.push({ sides, span: [from, to], size: to - from });
  }
  let [from, to] = groups.reduce((best, group) => (group.size > best.size ? group : best)).span;
  // Where light grid lines part the blocks, whatever lies one such line away belongs too.
  const gaps = stretches.slice(1).map(([next], at) => [stretches[at][1], next]);
  const inner = gaps.filter(([start, end]) => start > from && end < to).map(([start, end]) => end - start);
  const gridLine = inner.length < 3 ? 0 : inner.sort((a, b) => a - b)[inner.length >> 1] + 1;
  for (const [start, end] of stretches) if (start >= to && start - to <= gridLine) to = end;
  for (const [start, end] of stretches.toReversed()) if (end <= from && from - end <= gridLine) from = start;
  return [from, to];
}

/** The drawing that blank lines set apart from titles and labels. */
export function mainDrawing(stencil: Stencil, sheet: Rect): Rect {
  const band = within(sheet, [0, sheet.width], mainStretch(stencil, rowsOf(stencil, sheet)));
  const box = within(band, mainStretch(stencil, columnsOf(stencil, band)), [0, band.height]);
  const rows = rowsOf(stencil, box);
  return within(box, [0, box.width], spanWhere(rows, (row) => crossings(stencil, rows, row, 1) > 0) ?? [0, box.height]);
}

/** The box with all that lies no more than a grid line away from it. */
export function withAdjoining(stencil: Stencil, box: Rect): Rect {
  const grown = (lines: Lines, from: number, to: number): Span => {
    const isNear = (line: number, step: number): boolean =>
      GRID_LINE_DEPTHS.map((depth) => line + depth * step).some(
        (near) => near >= 0 && near < lines.count && crossings(stencil, lines, near, 1) > 0,
      );
    while (isNear(from - 1, -1)) from--;
    while (isNear(to, 1)) to++;
    return [from, to];
  };
  const sheet = { x: 0, y: 0, width: stencil.width, height: stencil.height };
  return within(
    sheet,
    grown(columnsOf(stencil, { ...box, x: 0, width: sheet.width }), box.x, box.x + box.width),
    grown(rowsOf(stencil, { ...box, y: 0, height: sheet.height }), box.y, box.y + box.height),
  );
}

/** Cuts off arrows, labels and specks that touch the outer walls. */
function trimmed(stencil: Stencil, box: Rect): Rect {
  const [columns, rows] = [columnsOf(stencil, box), rowsOf(stencil, box)];
  const walls = [columns, rows].map((lines) => spanWhere(lines, (line) => inkShare(stencil, lines, line) >= 0.5));
  // Walls that run off the picture on every side are those of an open map.
  const fillsSheet = stencil.isCrisp && box.width === stencil.width && box.height === stencil.height;
  if (!walls[0] || !walls[1] || fillsSheet) return box;
  const inner = within(box, walls[0], walls[1]);
  // An open side stays where it is: the side walls run on to it, or the ends of many inner walls do.
  const spanOf = (lines: Lines, [from, to]: Span): Span => {
    const isOpen = (line: number): boolean =>
      line >= 0 && line < lines.count && (crossings(stencil, lines, line, 3) >= 3 || hasInkAtEnd(stencil, lines, line));
    const reach = Math.ceil(lines.count / 100);
    return [
      isOpen(from - reach) || isOpen(from - 1) ? 0 : from,
      isOpen(to + reach - 1) || isOpen(to) ? lines.count : to,
    ];
  };
  return within(
    box,
    spanOf(columnsOf(stencil, { ...box, y: inner.y, height: inner.height }), walls[0]),
    spanOf(rowsOf(stencil, { ...box, x: inner.x, width: inner.width }), walls[1]),
  );
}

/** The share of each side that is wall, most first. A soft edge may be a pixel or two further in. */
export function sidesOf(stencil: Stencil, box: Rect): number[] {
  const depths = stencil.isCrisp ? [0] : [0, 1, 2];
  const shareOf = (lines: Lines, from: number, step: number): number =>
    Math.max(...depths.slice(0, lines.count).map((depth) => inkShare(stencil, lines, from + depth * step)));
  return [rowsOf(stencil, box), columnsOf(stencil, box)]
    .flatMap((lines) => [shareOf(lines, 0, 1), shareOf(lines, lines.count - 1, -1)])
    .sort((a, b) => b - a);
}

/** Whether the box is an outer wall round a maze, and not an obstacle on open ground. */
function enclosesMaze(stencil: Stencil, box: Rect): boolean {
  const [first, second, third, fourth] = sidesOf(stencil, box);
  const crosses = (walls: number): boolean =>
    [rowsOf(stencil, box), columnsOf(stencil, box)].every((lines) =>
      spanWhere(lines, (line) => crossings(stencil, lines, line, walls) >= walls),
    );
  const isWalled = (third >= WALLED && first + second + third >= 2.2) || second >= 0.9;
  const isLarge = 4 * box.width * box.height >= stencil.width * stencil.height;
  return isWalled && crosses(isLarge && fourth >= WALLED ? 2 : 3);
}

/** What lies inside a closed frame that nothing touches, or null. */
function insideFrame(stencil: Stencil, box: Rect): Rect | null {
  const spansOf = (rect: Rect, test: (lines: Lines, line: number) => boolean): (Span | null)[] =>
    [columnsOf(stencil, rect), rowsOf(stencil, rect)].map((lines) => spanWhere(lines, (line) => test(lines, line)));
  if (sidesOf(stencil, box)[3] < 0.9) return null;
  const [across, down] = spansOf(
    box,
    (lines, line) => line > 0 && line < lines.count - 1 && inkShare(stencil, lines, line) < 0.5,
  );
  if (!across || !down) return null;
  const inside = within(box, across, down);
  const isClear = (lines: Lines): boolean => {
    // Round corners are left out.
    const corner = Math.floor(lines.length / 40);
    const middle = { ...lines, first: lines.first + corner * lines.pixelStep, length: lines.length - 2 * corner };
    // The clear strip is wider than a grid line.
    const clearance = Math.max(1, Math.min(5, Math.ceil(across[0] / 2)));
    const depths = [...Array(Math.min(lines.count, clearance + 2)).keys()];
    const isBlank = (line: number): boolean => crossings(stencil, middle, line, 1) === 0;
    return [depths, depths.map((depth) => lines.count - 1 - depth)].every(
      (strip) => strip.filter(isBlank).length >= clearance,
    );
  };
  return isClear(rowsOf(stencil, inside)) && isClear(columnsOf(stencil, inside)) ? inside : null;
}

/**
 * The outer walls of a rectangular maze, past titles and margins, and then each frame round them. Empty for a map that
 * has no outer walls.
 */
export function findOutlines(stencil: Stencil, sheet: Rect, frames = 0): Rect[] {
  const box = trimmed(stencil, mainDrawing(stencil, sheet));
  const inside = frames < MOST_FRAMES && insideFrame(stencil, box);
  const inner = inside ? findOutlines(stencil, inside, frames + 1) : [];
  return inner.length > 0 || enclosesMaze(stencil, box) ? [...inner, box] : [];
}
