import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { type Chunk, damaged, objectOf, type TiledMap, type TileLayer, type Tileset } from './document.ts';

function childrenOf(parent: XmlElement | undefined, ...names: string[]): XmlElement[] {
  return (parent?.children ?? [])
    .filter((node) => node instanceof XmlElement)
    .filter(({ name }) => names.includes(name));
}

/** The layers of one kind, in order, through any groups. */
function layersIn(parent: XmlElement, kind: string): XmlElement[] {
  return childrenOf(parent, kind, 'group').flatMap((layer) => (layer.name === kind ? [layer] : layersIn(layer, kind)));
}

function layerOf(layer: XmlElement): TileLayer {
  const [data] = childrenOf(layer, 'data');
  if (!data) throw damaged('<data>');
  const { encoding, compression } = data.attributes;
  const chunkOf = (holder: XmlElement, { x = '0', y = '0', width, height }: Record<string, string>): Chunk => ({
    x: Number(x),
    y: Number(y),
    width: Number(width),
    height: Number(height),
    data: encoding ? holder.text : childrenOf(holder, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0)),
  });
  const chunks = childrenOf(data, 'chunk').map((chunk) => chunkOf(chunk, chunk.attributes));
  const { name = '', width, height } = layer.attributes;
  return { name, encoding, compression, chunks: chunks.length > 0 ? chunks : [chunkOf(data, { width, height })] };
}

function tilesetOf(tileset: XmlElement): Tileset {
  const tiles = childrenOf(tileset, 'tile').map((tile) => {
    const properties = childrenOf(childrenOf(tile, 'properties')[0], 'property');
    const entries = properties.map(({ attributes }) => [attributes.name, attributes.value ?? '']);
    return [Number(tile.attributes.id), Object.fromEntries(entries)] as const;
  });
  return {
    firstId: Number(tileset.attributes.firstgid),
    properties: tileset.attributes.source ? null : new Map(tiles),
  };
}

export function parseTmx(text: string): TiledMap {
  try {
    const root = parseXml(text.trimStart()).root as XmlElement;
    const { orientation = 'orthogonal', tilewidth, tileheight } = root.attributes;
    const objects = layersIn(root, 'objectgroup').flatMap((group) => childrenOf(group, 'object'));
    return {
      orientation,
      tileWidth: Number(tilewidth),
      tileHeight: Number(tileheight),
      layers: layersIn(root, 'layer').map(layerOf),
      tilesets: childrenOf(root, 'tileset').map(tilesetOf),
      objects: objects.map(({ attributes }) => objectOf(attributes)),
    };
  } catch (error) {
    throw (error as Error).name === 'MeiroError' ? error : damaged((error as Error).message);
  }
}
