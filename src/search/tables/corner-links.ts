import { MeiroError } from '../../base/error.ts';
import type { Task } from '../../base/task.ts';
import { enlarged } from '../core/arrays.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import { inSlices, stage } from '../core/slices.ts';
import { packXY, Successors, unpackX, unpackY } from '../graphs/graph.ts';
import { searchMessage } from '../messages.ts';
import { lowestBit } from './bit-grid.ts';
import { type CornerSight, cornerSightOf, cornersOfSlope } from './corner-sight.ts';
import { findRegions, type Regions } from './regions.ts';

/** 256 MB. */
const MOST_LINKS = 67_108_864;
const WORDS_PER_SLICE = 1 << 12;
const CORNERS_PER_SLICE = 1 << 7;

/** The corners of a map's walls, linked where one is in plain sight of another. Shortest paths bend only at these. */
export interface CornerLinks {
  readonly sight: CornerSight;
  /** By node. */
  readonly packedXYs: Int32Array;
  /** By cell: its node plus 1, or 0. */
  readonly numbers: Int32Array;
  /** The neighbours of node `n` are `links[firstLinks[n]]` up to `links[firstLinks[n + 1]]`. */
  readonly firstLinks: Int32Array;
  readonly links: Int32Array;
  readonly regions: Regions;
}

function* findCorners({ open, width, cells }: SearchGrid): Task<Pick<CornerLinks, 'packedXYs' | 'numbers'>> {
  const numbers = new Int32Array(cells.length);
  let packedXYs = new Int32Array(16);
  let count = 0;
  yield* inSlices(open.words.length, WORDS_PER_SLICE, (from, to) => {
    for (let index = from; index < to; index++) {
      const y = (index / open.stride) | 0;
      for (let word = cornersOfSlope(open, index, 0) | cornersOfSlope(open, index, 1); word !== 0; word &= word - 1) {
        const x = 32 * (index % open.stride) + lowestBit(word);
        if (count === packedXYs.length) packedXYs = enlarged(packedXYs);
        packedXYs[count++] = packXY(x, y);
        numbers[y * width + x] = count;
      }
    }
  });
  return { packedXYs: packedXYs.subarray(0, count), numbers };
}

export function* cornerLinksOf(grid: SearchGrid): Task<CornerLinks> {
  const sight = yield* stage(0, 0.1, cornerSightOf(grid));
  const { packedXYs, numbers } = yield* stage(0.1, 0.2, findCorners(grid));
  const firstLinks = new Int32Array(packedXYs.length + 1);
  const seen = new Successors();
  // Room that is never written costs no memory, whereas copying a large array to grow it would stall the page.
  let links = new Int32Array(Math.min(MOST_LINKS, 8 * packedXYs.length + grid.cells.length));
  const linking = inSlices(packedXYs.length, CORNERS_PER_SLICE, (from, to) => {
    for (let node = from; node < to; node++) {
      const x = unpackX(packedXYs[node]);
      const y = unpackY(packedXYs[node]);
      seen.count = 0;
      sight.look(x, y, sight.slopesAt(x, y), sight.noTargets, seen);
      let end = firstLinks[node];
      const needed = end + seen.count;
      if (needed > MOST_LINKS) throw new MeiroError(searchMessage('graphTooLarge', MOST_LINKS));
      if (needed > links.length) links = enlarged(links, Math.min(MOST_LINKS, 2 * needed));
      for (let at = 0; at < seen.count; at++) links[end++] = numbers[seen.pairs[2 * at]] - 1;
      firstLinks[node + 1] = end;
    }
  });
  yield* stage(0.2, 0.9, linking);
  const labelling = findRegions(packedXYs.length, (node, join) => {
    for (let link = firstLinks[node]; link < firstLinks[node + 1]; link++) join(node, links[link]);
    return true;
  });
  const regions = yield* stage(0.9, 1, labelling);
  return { sight, packedXYs, numbers, firstLinks, links: links.subarray(0, firstLinks[packedXYs.length]), regions };
}
