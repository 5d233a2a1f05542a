import type { Rect } from '../../../grid/map.ts';
import { flood } from './regions.ts';
import { FIRST_MARK, HUES, type Shades } from './shades.ts';

/** Joined pixels of about one hue, which is neither the walls' nor the floor's. */
export interface Patch {
  /** Its centre, in pixels. */
  readonly x: number;
  readonly y: number;
  /** The longer side of the box round it. */
  readonly side: number;
  readonly area: number;
  /** In twelfths of a turn from red. */
  readonly hue: number;
}

const [RED, GREEN] = [0, 4];

function hueGap(a: number, b: number): number {
  return Math.min(Math.abs(a - b), HUES - Math.abs(a - b));
}

/** The patches that reach into the box and have at least `leastArea` pixels, largest first. */
export function findPatches({ codes, width, hasMarks }: Shades, box: Rect, leastArea: number): Patch[] {
  if (!hasMarks) return [];
  const left = codes.slice();
  const patches: Patch[] = [];
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let seed = y * width + box.x, end = seed + box.width; seed < end; seed++) {
      if (left[seed] < FIRST_MARK) continue;
      const hue = left[seed] - FIRST_MARK;
      let [area, sumX, sumY, minX, maxX, minY, maxY] = [0, 0, 0, width, 0, y, y];
      flood(width, left.length, seed, (pixel) => {
        if (left[pixel] < FIRST_MARK || hueGap(left[pixel] - FIRST_MARK, hue) > 1) return false;
        const [atX, atY] = [pixel % width, Math.floor(pixel / width)];
        left[pixel] = 0;
        area++;
        sumX += atX;
        sumY += atY;
        [minX, maxX, minY, maxY] = [Math.min(minX, atX), Math.max(maxX, atX), Math.min(minY, atY), Math.max(maxY, atY)];
        return true;
      });
      const side = Math.max(maxX - minX, maxY - minY) + 1;
      if (area >= leastArea) patches.push({ x: sumX / area + 0.5, y: sumY / area + 0.5, side, area, hue });
    }
  }
  patches.sort((a, b) => b.area - a.area);
  return patches;
}

/** The one or two patches that may be a start and a goal, in that order. Green starts and red ends; else the upper starts. */
export function markersAmong(patches: readonly Patch[], longestSide: number): Patch[] {
  const small = patches.filter(({ side }) => side <= longestSide);
  // Crumbs beside two clear patches are noise.
  const isFringeOf = (patch: Patch, larger: Patch): boolean =>
    2 * patch.area < larger.area && Math.hypot(patch.x - larger.x, patch.y - larger.y) < 0.9 * larger.side;
  const clear = small.filter(
    (patch) =>
      8 * patch.area > (small[1] ?? small[0]).area && !small.slice(0, 2).some((larger) => isFringeOf(patch, larger)),
  );
  const others = [...clear, ...patches.filter(({ side }) => side > longestSide)];
  const counts = Array.from({ length: HUES }, (_, hue) => others.filter((other) => other.hue === hue).length);
  // Among the tiles of a drawn route, the ends are the two with colours of their own.
  const markers = clear.length > 2 ? clear.filter(({ hue }) => counts[hue] === 1) : clear;
  const rank = ({ hue }: Patch): number => (hueGap(hue, GREEN) <= 1 ? -1 : Number(hue === RED));
  return markers.length > 2 || (clear.length > 2 && markers.length < 2)
    ? []
    : markers.sort((a, b) => rank(a) - rank(b) || a.y - b.y || a.x - b.x);
}
