import { MeiroError } from '../../base/error.ts';
import type { Rect } from '../../grid/map.ts';
import { formatsMessage } from '../messages.ts';

/** A rectangle of a layer's tiles, still encoded. */
export interface Chunk extends Rect {
  readonly data: string | readonly unknown[];
}

export interface TileLayer {
  readonly name: string;
  readonly encoding?: string;
  readonly compression?: string;
  readonly chunks: readonly Chunk[];
}

export interface Tileset {
  readonly firstId: number;
  /** Each tile's properties, by its id within the set. Null if the set is in another file. */
  readonly properties: ReadonlyMap<number, Readonly<Record<string, string>>> | null;
}

/** What Meiro needs of a Tiled map, from either of its spellings. */
export interface TiledMap {
  readonly orientation: string;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly layers: readonly TileLayer[];
  readonly tilesets: readonly Tileset[];
  /** The middle of each object, in pixels, with its name and its class. */
  readonly objects: readonly { readonly labels: readonly string[]; readonly x: number; readonly y: number }[];
}

export function damaged(detail: string): MeiroError {
  return new MeiroError(formatsMessage('badTiled', detail.split('\n')[0].slice(0, 120)));
}

/** An object is placed by its top left corner, unless it is a tile, which is placed by its bottom left. */
export function objectOf(fields: Readonly<Record<string, unknown>>): TiledMap['objects'][number] {
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((name) => Number(fields[name] ?? 0));
  const labels = [fields.name, fields.type, fields.class].filter((label) => typeof label === 'string');
  return { labels, x: x + width / 2, y: y + (fields.gid ? -height : height) / 2 };
}
