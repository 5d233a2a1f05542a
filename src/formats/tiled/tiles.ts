import { fromBase64 } from '@exodus/bytes/base64.js';
import { gunzipSync, unzlibSync } from 'fflate';
import { Decompress } from 'fzstd';
import { assertSize, type Rect } from '../../grid/map.ts';
import { type Chunk, damaged, type TileLayer } from './document.ts';

/** The top four bits of a tile's number flip and turn it. */
const ID_BITS = 0x0fffffff;
const [COMMA, ZERO] = [44, 48];

function unzstd(bytes: Uint8Array, { out }: { out: Uint8Array }): Uint8Array {
  let length = 0;
  new Decompress((piece) => {
    out.set(piece, length);
    length += piece.length;
  }).push(bytes, true);
  return out.subarray(0, length);
}

const UNPACKERS: Readonly<Record<string, typeof unzstd>> = {
  zlib: (bytes, { out }) => unzlibSync(bytes, { out }),
  gzip: (bytes, { out }) => gunzipSync(bytes, { out }),
  zstd: unzstd,
};

/** At most one more number than `count`, which is enough to show that there are too many. */
function fromCsv(data: string, count: number): Uint32Array {
  if (/[^\d\s,]|,\s*,/.test(data)) throw new Error('csv');
  const ids = new Uint32Array(count + 1);
  let length = 0;
  for (let at = 0, value = -1; at <= data.length && length <= count; at++) {
    const code = at < data.length ? data.charCodeAt(at) : COMMA;
    if (code >= ZERO) value = Math.max(value, 0) * 10 + code - ZERO;
    else if (value >= 0) [ids[length++], value] = [value, -1];
  }
  return ids.subarray(0, length);
}

function decode({ encoding, compression }: TileLayer, { data }: Chunk, count: number): ArrayLike<unknown> {
  if (typeof data !== 'string') return data;
  if (encoding === 'csv') return fromCsv(data, count);
  if (encoding !== 'base64' || (compression && !Object.hasOwn(UNPACKERS, compression)))
    throw new Error(compression || encoding);
  const packed = fromBase64(data.replace(/\s+/g, ''));
  const bytes = compression ? UNPACKERS[compression](packed, { out: new Uint8Array(4 * count + 4) }) : packed;
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return new Uint32Array(bytes.length >> 2).map((_, at) => view.getUint32(4 * at, true));
}

/** A layer's tile numbers without their flip bits, row by row, with 0 where there is no tile. */
export function tilesOf(layer: TileLayer): Rect & { readonly rows: Int32Array[] } {
  const { chunks, name } = layer;
  const [x, y] = (['x', 'y'] as const).map((axis) =>
    chunks.reduce((least, chunk) => Math.min(least, chunk[axis]), Infinity),
  );
  const width = chunks.reduce((most, chunk) => Math.max(most, chunk.x + chunk.width - x), 0);
  const height = chunks.reduce((most, chunk) => Math.max(most, chunk.y + chunk.height - y), 0);
  assertSize(width, height);
  if (chunks.reduce((sum, chunk) => sum + chunk.width * chunk.height, 0) > width * height) throw damaged(name);
  const rows = Array.from({ length: height }, () => new Int32Array(width));
  for (const chunk of chunks) {
    assertSize(chunk.width, chunk.height);
    const count = chunk.width * chunk.height;
    try {
      const ids = decode(layer, chunk, count);
      if (ids.length !== count) throw new Error(`${ids.length} ≠ ${chunk.width} × ${chunk.height}`);
      for (let line = 0, at = 0; line < chunk.height; line++) {
        const row = rows[chunk.y - y + line];
        for (let column = chunk.x - x, end = column + chunk.width; column < end; column++, at++) {
          const id = ids[at] as number;
          if (id >>> 0 !== id) throw new Error(String(id));
          row[column] = id & ID_BITS;
        }
      }
    } catch (error) {
      throw damaged(`${name}: ${(error as Error).message}`);
    }
  }
  return { x, y, width, height, rows };
}
