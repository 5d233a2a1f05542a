import { Buffer, BufferUsage, Geometry, Mesh, Shader, UniformGroup } from 'pixi.js';
import type { Rect } from '../grid/map.ts';
import type { Art } from '../paint/art.ts';
import { type Colour, WHITE, withAlpha } from '../paint/colour.ts';
import type { Atlas } from './atlas.ts';
import { SHAPE_SHADER } from './shaders.ts';
import { type Motion, Surface } from './surface.ts';

/** Position (2), shape (4) and colour (1). */
const WORDS_PER_VERTEX = 7;
const STRIDE = WORDS_PER_VERTEX * 4;
/** Above this many pixels, text comes in even sizes only. */
const FINE_TEXT = 16;
const QUAD_INDICES = [0, 1, 2, 2, 1, 3];

/** Lines, text and sprites over one pane's map, in device pixels, drawn in the order given and in one call. */
export class ShapeLayer extends Surface {
  private readonly atlas: Atlas;
  readonly mesh: Mesh<Geometry, Shader>;
  private floats = new Float32Array(0);
  private words = new Uint32Array(0);
  private vertexCount = 0;
  private clip: Rect = { x: 0, y: 0, width: 0, height: 0 };
  private readonly vertices = new Buffer({ data: this.floats, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
  private readonly indices = new Buffer({ data: this.words, usage: BufferUsage.INDEX | BufferUsage.COPY_DST });
  private readonly uniforms = new UniformGroup({ uClip: { type: 'vec4<f32>', value: [0, 0, 0, 0] } });

  constructor(atlas: Atlas) {
    super();
    const buffer = this.vertices;
    this.atlas = atlas;
    this.reserve(256);
    this.mesh = new Mesh({
      geometry: new Geometry({
        attributes: {
          aPosition: { buffer, format: 'float32x2', stride: STRIDE, offset: 0 },
          aShape: { buffer, format: 'float32x4', stride: STRIDE, offset: 8 },
          aColour: { buffer, format: 'unorm8x4', stride: STRIDE, offset: 24 },
        },
        indexBuffer: this.indices,
      }),
      shader: Shader.from({ gl: SHAPE_SHADER, resources: { uAtlas: atlas.source, shapeUniforms: this.uniforms } }),
    });
  }

  begin(clip: Rect): void {
    this.clip = clip;
    this.vertexCount = 0;
    this.uniforms.uniforms.uClip = [clip.x, clip.y, clip.x + clip.width, clip.y + clip.height];
  }

  end(): void {
    this.mesh.visible = this.vertexCount > 0;
    this.mesh.geometry.indexCount = (this.vertexCount / 4) * QUAD_INDICES.length;
    this.vertices.update(this.vertexCount * STRIDE);
  }

  line(x0: number, y0: number, x1: number, y1: number, thickness: number, colour: Colour): void {
    const { clip } = this;
    const radius = thickness / 2;
    const across = radius + 1;
    if (Math.max(x0, x1) + across < clip.x || Math.min(x0, x1) - across > clip.x + clip.width) return;
    if (Math.max(y0, y1) + across < clip.y || Math.min(y0, y1) - across > clip.y + clip.height) return;
    const length = Math.sqrt((x1 - x0) ** 2 + (y1 - y0) ** 2);
    const unitX = length > 0 ? (x1 - x0) / length : 1;
    const unitY = length > 0 ? (y1 - y0) / length : 0;
    for (let corner = 0; corner < 4; corner++) {
      const along = (corner & 1 ? 1 : -1) * (length / 2 + across);
      const aside = corner & 2 ? across : -across;
      const x = (x0 + x1) / 2 + along * unitX - aside * unitY;
      const y = (y0 + y1) / 2 + along * unitY + aside * unitX;
      this.vertex(x, y, along, aside, length / 2, radius, colour);
    }
  }

  /** Snapped to whole pixels. */
  text(text: string, x: number, y: number, size: number, colour: Colour, anchor?: 'start'): void {
    const { atlas } = this;
    const whole = size > FINE_TEXT ? size & ~1 : size | 0;
    let width = 0;
    for (const character of anchor ? '' : text) width += atlas.glyph(character, whole).width - 2;
    let left = Math.round(x - width / 2) - 1;
    for (const character of text) {
      const glyph = atlas.glyph(character, whole);
      const top = Math.round(y - glyph.height / 2);
      for (let corner = 0; corner < 4; corner++) {
        const across = corner & 1 ? glyph.width : 0;
        const down = corner & 2 ? glyph.height : 0;
        this.vertex(left + across, top + down, glyph.x + across, glyph.y + down, 1 / atlas.side, 0, colour);
      }
      left += glyph.width - 2;
    }
  }

  sprite(art: Art, x: number, y: number, size: number, { zoom = 1, tilt = 0, opacity = 1 }: Motion = {}): void {
    const { atlas, clip } = this;
    const half = size * zoom * (0.5 + (art.margin ?? 0) / 100);
    if (x + half < clip.x || x - half > clip.x + clip.width) return;
    if (y + half < clip.y || y - half > clip.y + clip.height) return;
    const slot = atlas.sprite(art, size);
    const [cos, sin, colour] = [half * Math.cos(tilt), half * Math.sin(tilt), withAlpha(WHITE, 255 * opacity)];
    for (let corner = 0; corner < 4; corner++) {
      const across = corner & 1 ? 1 : -1;
      const down = corner & 2 ? 1 : -1;
      const u = slot.x + (across > 0 ? slot.width : 0);
      const v = slot.y + (down > 0 ? slot.height : 0);
      this.vertex(x + across * cos - down * sin, y + across * sin + down * cos, u, v, 1 / atlas.side, 0, colour);
    }
  }

  /** For a capsule, `u` and `v` are measured from its middle. With no radius, `halfLength` scales them to the atlas. */
  private vertex(x: number, y: number, u: number, v: number, halfLength: number, radius: number, colour: Colour): void {
    const at = this.vertexCount++ * WORDS_PER_VERTEX;
    if (at === this.floats.length) this.reserve((this.vertexCount - 1) / 2);
    const { floats } = this;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = u;
    floats[at + 3] = v;
    floats[at + 4] = halfLength;
    floats[at + 5] = radius;
    this.words[at + 6] = colour;
  }

  private reserve(quads: number): void {
    const words = new Uint32Array(quads * 4 * WORDS_PER_VERTEX);
    words.set(this.words);
    this.words = words;
    this.vertices.data = this.floats = new Float32Array(words.buffer);
    const indices = new Uint32Array(quads * QUAD_INDICES.length);
    for (let index = 0; index < indices.length; index++) {
      indices[index] = 4 * Math.floor(index / QUAD_INDICES.length) + QUAD_INDICES[index % QUAD_INDICES.length];
    }
    this.indices.data = indices;
  }
}
