import { BufferImageSource, Geometry, Mesh, Shader, UniformGroup } from 'pixi.js';
import { DONE, IMPROVED, UNSEEN } from '../grid/marks.ts';
import { blend, type Colour, channelsOf, withAlpha } from '../paint/colour.ts';
import type { Colours } from '../paint/palette.ts';
import type { Ground, Level } from './ground.ts';
import type { Projection } from './projection.ts';
import { BLOCK_SHADER, FULL_SIZE, TILE, TILE_SHADER } from './shaders.ts';
import type { Shading } from './shading.ts';

/** Textures grow in steps of this many texels a side, so that panning does not reallocate them. */
const TEXTURE_STEP = 64;

export interface MapPicture {
  readonly projection: Projection;
  readonly ground: Ground;
  readonly colours: Colours;
  readonly shading: Shading | null;
}

/** A texture of one colour per visible block. */
class Texels {
  readonly source = new BufferImageSource({
    resource: new Uint8Array(4),
    width: 1,
    height: 1,
    format: 'rgba8unorm',
    scaleMode: 'linear',
    alphaMode: 'no-premultiply-alpha',
  });
  colours = new Int32Array(1);
  width = 1;

  reserve(columns: number, rows: number): void {
    const [width, height] = [columns, rows].map((count) => Math.ceil(count / TEXTURE_STEP) * TEXTURE_STEP);
    if (width === this.source.width && height === this.source.height) return;
    this.width = width;
    this.colours = new Int32Array(width * height);
    this.source.resource = new Uint8Array(this.colours.buffer);
    this.source.resize(width, height);
  }
}

/** One pane's map and search colours: a single quad, whatever the size of the map. */
export class MapLayer {
  private readonly ground = new Texels();
  private readonly tiles = new Texels();
  private readonly corners = new Float32Array(8);
  private readonly uniforms = new UniformGroup({
    uOrigin: { type: 'vec2<f32>', value: [0, 0] },
    uBlocks: { type: 'vec2<f32>', value: [0, 0] },
    uBlockSize: { type: 'f32', value: 1 },
    uLineWidth: { type: 'f32', value: 0 },
    uLineColour: { type: 'vec3<f32>', value: [0, 0, 0] },
  });
  private readonly resources = { uGround: this.ground.source, uTiles: this.tiles.source, mapUniforms: this.uniforms };
  // Two programs, because software WebGL pays for both sides of a branch.
  private readonly tileShader = Shader.from({ gl: TILE_SHADER, resources: this.resources });
  private readonly blockShader = Shader.from({ gl: BLOCK_SHADER, resources: this.resources });
  readonly mesh = new Mesh({
    geometry: new Geometry({ attributes: { aPosition: this.corners }, topology: 'triangle-strip' }),
    shader: this.tileShader,
    blendMode: 'none',
  });

  /** Moves the quad to the part of the pane that the map covers. */
  place({ projection, colours }: MapPicture): void {
    const { clip, left, top, scale, stride, blocks, map, tiled, pixelRatio } = projection;
    const x0 = Math.max(clip.x, left);
    const y0 = Math.max(clip.y, top);
    const x1 = Math.max(x0, Math.min(clip.x + clip.width, left + Math.max(1, map.width * scale)));
    const y1 = Math.max(y0, Math.min(clip.y + clip.height, top + Math.max(1, map.height * scale)));
    this.mesh.shader = tiled ? this.tileShader : this.blockShader;
    this.corners.set([x0, y0, x1, y0, x0, y1, x1, y1]);
    this.mesh.geometry.getBuffer('aPosition').update();
    Object.assign(this.uniforms.uniforms, {
      uOrigin: [left + blocks.x * stride * scale, top + blocks.y * stride * scale],
      uBlocks: [blocks.width, blocks.height],
      uBlockSize: scale * stride,
      uLineWidth: Math.max(1, Math.floor(pixelRatio)),
      uLineColour: channelsOf(colours.gridLine).map((channel) => channel / 255),
    });
  }

  /** The colour that text in a visible cell stands on, once `paintTiles` has run. */
  backgroundOf(column: number, row: number): Colour {
    const texel = row * this.tiles.width + column;
    return this.tiles.colours[texel] || this.ground.colours[texel];
  }

  /** For cells large enough to be tiles. `growing` holds the size, from 0 to 1, of those still animating in. */
  paintTiles({ projection, ground, colours, shading }: MapPicture, growing: ReadonlyMap<number, number>): void {
    const { blocks, map } = projection;
    this.ground.reserve(blocks.width, blocks.height);
    this.tiles.reserve(blocks.width, blocks.height);
    for (let row = 0; row < blocks.height; row++) {
      for (let column = 0; column < blocks.width; column++) {
        const cell = (blocks.y + row) * map.width + blocks.x + column;
        const texel = row * this.ground.width + column;
        const under = ground.colourOfValue[ground.tiles.cells[cell]];
        const size = Math.round(FULL_SIZE * (growing.get(cell) ?? 1));
        this.ground.colours[texel] = under;
        this.tiles.colours[texel] = shading ? tileOf(cell, under, size, shading, colours) : 0;
      }
    }
    this.ground.source.update();
    this.tiles.source.update();
  }

  /** For smaller cells. Given the cells that changed, it repaints only their blocks. */
  paintBlocks(picture: MapPicture, changed: readonly number[] | null): void {
    const { projection, ground } = picture;
    const { blocks, stride } = projection;
    const level = ground.level(stride);
    this.ground.reserve(blocks.width, blocks.height);
    if (!changed) {
      for (let row = 0; row < blocks.height; row++) this.paintSpan(picture, level, row, 0, blocks.width);
      this.ground.source.update();
      return;
    }
    let firstRow = blocks.height;
    let lastRow = -1;
    for (const cell of changed) {
      const block = projection.blockOf(cell);
      if (block < 0 || (level && level.samples[ground.blockOf(level, cell)] !== cell)) continue;
      const row = Math.floor(block / blocks.width);
      this.paintSpan(picture, level, row, block % blocks.width, 1);
      firstRow = Math.min(firstRow, row);
      lastRow = Math.max(lastRow, row);
    }
    if (lastRow >= 0) this.ground.source.update(firstRow * this.ground.width, (lastRow + 1) * this.ground.width);
  }

  /** Colours the blocks of a route too long to draw as lines. */
  plot(projection: Projection, route: ArrayLike<number>, count: number, colour: Colour): void {
    const { width } = projection.blocks;
    // Cells a stride apart along the route lie in touching blocks, so the line has no gaps.
    for (let index = 0; index < count; index += projection.stride) {
      const block = projection.blockOf(route[index]);
      if (block >= 0) this.ground.colours[block + ((block / width) | 0) * (this.ground.width - width)] = colour;
    }
    this.ground.source.update();
  }

  private paintSpan(picture: MapPicture, level: Level | null, row: number, firstColumn: number, count: number): void {
    const { projection, ground, shading } = picture;
    const { colourOfValue } = ground;
    const { cells } = ground.tiles;
    const { colours } = this.ground;
    const firstBlock =
      (projection.blocks.y + row) * (level ?? projection.map).width + projection.blocks.x + firstColumn;
    let texel = row * this.ground.width + firstColumn;
    for (let block = firstBlock; block < firstBlock + count; block++, texel++) {
      const under = level ? level.colours[block] : colourOfValue[cells[block]];
      const open = under >>> 24;
      colours[texel] = under;
      if (shading === null || open === 0) continue;
      const cell = level ? level.samples[block] : block;
      const mark = shading.markOf(cell);
      if (mark === UNSEEN) continue;
      colours[texel] = blend(
        under,
        shading.colourOf(cell, mark),
        mark === DONE ? (shading.cover * (open + 255)) >> 9 : 256,
      );
    }
  }
}

function tileOf(cell: number, under: Colour, size: number, shading: Shading, colours: Colours): Colour {
  const mark = shading.markOf(cell);
  if (mark === UNSEEN) return 0;
  if (cell === shading.search.current) return withAlpha(colours.examining, (TILE.ringed << 5) | size);
  const colour = shading.colourOf(cell, mark);
  if (mark === DONE) return withAlpha(blend(under, colour, shading.cover), (TILE.plain << 5) | FULL_SIZE);
  return withAlpha(colour, ((mark === IMPROVED ? TILE.chamfered : TILE.outlined) << 5) | size);
}
