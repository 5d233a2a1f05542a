import { Geometry, Mesh, Shader, UniformGroup } from 'pixi.js';
import { type Colour, channelsOf } from '../paint/colour.ts';
import { paintSpan, plotBlocks } from './blocks.ts';
import { chipOf, ROUNDING } from './chips.ts';
import { paintGarden } from './garden-ground.ts';
import type { GardenSheet } from './garden-sheet.ts';
import type { Picture } from './picture.ts';
import { BLOCK_SHADER, GARDEN_SHADER, PLAIN_SHADER } from './shaders.ts';
import { Texels } from './texels.ts';

/** One pane's ground and chips: a single quad, whatever the size of the map. */
export class MapLayer {
  private readonly ground = new Texels('rgba8unorm');
  private readonly chips = new Texels('rgba8unorm');
  private readonly quarters = new Texels('rgba32float');
  private readonly corners = new Float32Array(8);
  private readonly uniforms = new UniformGroup({
    uOrigin: { type: 'vec2<f32>', value: [0, 0] },
    uBlocks: { type: 'vec2<f32>', value: [0, 0] },
    uBlockSize: { type: 'f32', value: 1 },
    uLineWidth: { type: 'f32', value: 0 },
    uLineColour: { type: 'vec3<f32>', value: [0, 0, 0] },
    uRounding: { type: 'f32', value: 0 },
    uPictureSize: { type: 'f32', value: 0 },
  });
  private readonly sheet: GardenSheet;
  /** How far a repaint of all the blocks has come, while one is under way. */
  private nextRow: number | null = null;
  /** Separate programs, because software WebGL pays for both sides of a branch. */
  private readonly shaders: Record<'plain' | 'garden' | 'blocks', Shader>;
  readonly mesh: Mesh<Geometry, Shader>;

  constructor(sheet: GardenSheet) {
    const resources = {
      uGround: this.ground.source,
      uChips: this.chips.source,
      uQuarters: this.quarters.source,
      uSheet: sheet.source,
      mapUniforms: this.uniforms,
    };
    const [plain, garden, blocks] = [PLAIN_SHADER, GARDEN_SHADER, BLOCK_SHADER].map((gl) =>
      Shader.from({ gl, resources }),
    );
    this.sheet = sheet;
    this.shaders = { plain, garden, blocks };
    this.mesh = new Mesh({
      geometry: new Geometry({ attributes: { aPosition: this.corners }, topology: 'triangle-strip' }),
      shader: plain,
      blendMode: 'none',
    });
  }

  /** Moves the quad to the part of the pane that the map covers. */
  place({ projection, colours, state: { look } }: Picture): void {
    const { clip, left, top, scale, stride, blocks, map, closeUp, pixelRatio } = projection;
    const x0 = Math.max(clip.x, left);
    const y0 = Math.max(clip.y, top);
    const x1 = Math.max(x0, Math.min(clip.x + clip.width, left + Math.max(1, map.width * scale)));
    const y1 = Math.max(y0, Math.min(clip.y + clip.height, top + Math.max(1, map.height * scale)));
    this.mesh.shader = this.shaders[closeUp ? look : 'blocks'];
    this.corners.set([x0, y0, x1, y0, x0, y1, x1, y1]);
    this.mesh.geometry.getBuffer('aPosition').update();
    Object.assign(this.uniforms.uniforms, {
      uOrigin: [left + blocks.x * stride * scale, top + blocks.y * stride * scale],
      uBlocks: [blocks.width, blocks.height],
      uBlockSize: scale * stride,
      uLineWidth: Math.max(1, Math.floor(pixelRatio), look === 'garden' ? scale / 26 : 0),
      uLineColour: channelsOf(colours.gridLine).map((channel) => channel / 255),
      uRounding: ROUNDING[look],
      uPictureSize: this.sheet.pictureSize,
    });
  }

  /** For large cells. A wall in `sprouting` is left out, since it is drawn as it springs up. */
  paintGround(picture: Picture, sprouting: ReadonlyMap<number, unknown>): void {
    const { ground, visible, colours } = picture;
    this.nextRow = null;
    if (picture.garden) paintGarden(this.quarters, this.sheet, picture, sprouting);
    else
      this.fill(this.ground, picture, (cell) =>
        visible?.[cell] === 0 ? colours.fog : ground.colourOfValue[ground.grid.cells[cell]],
      );
  }

  paintChips(picture: Picture): void {
    this.fill(this.chips, picture, (cell) => chipOf(picture, cell));
  }

  get isRepainting(): boolean {
    return this.nextRow !== null;
  }

  beginRepaint(): void {
    this.nextRow = 0;
  }

  /** For small cells. Paints more of the blocks in view, and shows them once all are done. */
  repaint(picture: Picture, budgetMs: number): void {
    const [{ blocks, stride }, texels] = [picture.projection, this.ground];
    const level = picture.ground.level(stride);
    const deadline = performance.now() + budgetMs;
    texels.reserve(blocks.width, blocks.height);
    for (let row = this.nextRow ?? 0; row < blocks.height; row++) {
      paintSpan(texels, picture, level, row, 0, blocks.width);
      this.nextRow = row + 1;
      if (performance.now() > deadline) return;
    }
    this.nextRow = null;
    plotBlocks(texels, picture);
    texels.source.update();
  }

  /** For small cells. Repaints only the blocks of the cells that changed. */
  paintBlocks(picture: Picture, changed: readonly number[]): void {
    const [{ projection, ground }, texels] = [picture, this.ground];
    const { blocks, stride } = projection;
    const level = ground.level(stride);
    let [firstRow, lastRow] = [blocks.height, -1];
    for (const cell of changed) {
      const block = projection.blockOf(cell);
      if (block < 0 || (level && level.samples[ground.blockOf(level, cell)] !== cell)) continue;
      const row = Math.floor(block / blocks.width);
      paintSpan(texels, picture, level, row, block % blocks.width, 1);
      firstRow = Math.min(firstRow, row);
      lastRow = Math.max(lastRow, row);
    }
    if (lastRow < 0) return;
    plotBlocks(texels, picture);
    texels.source.update(firstRow * texels.width, (lastRow + 1) * texels.width);
  }

  private fill(texels: Texels, { projection }: Picture, colourOf: (cell: number) => Colour): void {
    texels.reserve(projection.blocks.width, projection.blocks.height);
    const { colours, width } = texels;
    projection.forEachCell((cell, column, row) => {
      colours[row * width + column] = colourOf(cell);
    });
    texels.source.update();
  }
}
