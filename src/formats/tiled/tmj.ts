import * as v from 'valibot';
import { damaged, objectOf, type TiledMap, type TileLayer, type Tileset } from './document.ts';

const Data = v.custom<string | unknown[]>((data) => typeof data === 'string' || Array.isArray(data));
const Fields = v.record(v.string(), v.unknown());
const Layer = v.object({
  type: v.optional(v.string()),
  name: v.optional(v.string(), ''),
  width: v.optional(v.number(), 0),
  height: v.optional(v.number(), 0),
  encoding: v.optional(v.string()),
  compression: v.optional(v.string()),
  data: v.optional(Data),
  chunks: v.optional(
    v.array(v.object({ x: v.number(), y: v.number(), width: v.number(), height: v.number(), data: Data })),
  ),
  objects: v.optional(v.array(Fields), []),
  layers: v.optional(v.array(v.unknown()), []),
});
const TileList = v.array(
  v.object({ id: v.number(), properties: v.optional(v.array(v.object({ name: v.string(), value: v.unknown() })), []) }),
);
const TilesetFields = v.object({
  firstgid: v.number(),
  source: v.optional(v.string()),
  // Before version 1.2 the tiles were an object, and their properties stood apart.
  tiles: v.fallback(TileList, []),
  tileproperties: v.optional(v.record(v.string(), Fields), {}),
});
const MapFields = v.object({
  orientation: v.optional(v.string(), 'orthogonal'),
  tilewidth: v.number(),
  tileheight: v.number(),
  layers: v.array(v.unknown()),
  tilesets: v.optional(v.array(TilesetFields), []),
});

function flatten(layers: readonly unknown[]): v.InferOutput<typeof Layer>[] {
  return layers.map((layer) => v.parse(Layer, layer)).flatMap((layer) => [layer, ...flatten(layer.layers)]);
}

function tilesetOf({ firstgid, source, tiles, tileproperties }: v.InferOutput<typeof TilesetFields>): Tileset {
  const asText = (entries: [string, unknown][]): Record<string, string> =>
    Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
  const properties = new Map([
    ...tiles.map(({ id, properties }) => [id, asText(properties.map(({ name, value }) => [name, value]))] as const),
    ...Object.entries(tileproperties).map(([id, fields]) => [Number(id), asText(Object.entries(fields))] as const),
  ]);
  return { firstId: firstgid, properties: source ? null : properties };
}

export function parseTmj(text: string): TiledMap {
  try {
    const map = v.parse(MapFields, JSON.parse(text));
    const layers = flatten(map.layers);
    const tileLayers = layers.filter(({ data, chunks }) => data !== undefined || chunks !== undefined);
    return {
      orientation: map.orientation,
      tileWidth: map.tilewidth,
      tileHeight: map.tileheight,
      layers: tileLayers.map(
        ({ name, encoding, compression, chunks, width, height, data = [] }): TileLayer => ({
          name,
          encoding,
          compression,
          chunks: chunks ?? [{ x: 0, y: 0, width, height, data }],
        }),
      ),
      tilesets: map.tilesets.map(tilesetOf),
      objects: layers.flatMap(({ objects }) => objects.map(objectOf)),
    };
  } catch (error) {
    throw damaged((error as Error).message);
  }
}
