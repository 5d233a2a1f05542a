import { type GridMap, type Point, type Tile, WALL } from '../index.ts';

const MOST_WORDS = 120;

/** Such as `R` or `UL` for a step to a neighbouring cell, and empty for any other. */
function headingOf(across: number, down: number): string {
  return Math.max(Math.abs(across), Math.abs(down)) > 1 ? '' : ['U', '', 'D'][down + 1] + ['L', '', 'R'][across + 1];
}

/**
 * The order of a route that marks alone cannot show, since it jumps, passes a cell twice or breaks a wall:
 * `R2 [key a] L2 D3 [portal p] (7,0)`. Null for any other.
 */
export function routeInWords(map: GridMap, path: readonly Point[]): string | null {
  const tiles = new Map<number, Tile>(map.tiles?.map((tile) => [tile.at[1] * map.width + tile.at[0], tile]));
  const goals = new Set(map.rules.visit === 'all' ? map.goals.map(([x, y]) => y * map.width + x) : []);
  const seen = new Uint8Array(map.cells.length);
  const words: { text: string; repeats?: number }[] = [];
  let needsWords = false;
  for (const [index, [x, y]] of path.entries()) {
    const cell = y * map.width + x;
    const tile = tiles.get(cell);
    const [fromX, fromY] = path[index - 1] ?? [x, y];
    const heading = headingOf(x - fromX, y - fromY);
    const from = tiles.get(fromY * map.width + fromX);
    const isJump = index > 0 && tile?.kind === 'portal' && from?.kind === 'portal' && from.label === tile.label;
    const last = words.at(-1);
    if (isJump) words.push({ text: `[portal ${tile.label}]` });
    if (isJump || (index > 0 && !heading)) words.push({ text: `(${x},${y})` });
    else if (last?.repeats && last.text === heading) last.repeats++;
    else if (heading) words.push({ text: heading, repeats: 1 });
    if (map.cells[cell] === WALL) words.push({ text: '[break]' });
    if (!seen[cell] && (tile?.kind === 'key' || tile?.kind === 'door'))
      words.push({ text: `[${tile.kind} ${tile.label}]` });
    if (!seen[cell] && goals.has(cell)) words.push({ text: '[goal]' });
    needsWords ||= isJump || seen[cell] === 1 || (index > 0 && !heading) || map.cells[cell] === WALL;
    seen[cell] = 1;
  }
  if (!needsWords) return null;
  const shown = words.slice(0, MOST_WORDS).map(({ text, repeats }) => `${text}${repeats ?? ''}`);
  return `${shown.join(' ')}${words.length > MOST_WORDS ? ' … (--json gives every point)' : ''}`;
}
