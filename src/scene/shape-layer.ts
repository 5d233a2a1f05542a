import { Buffer, BufferUsage, Geometry, Mesh, Shader, UniformGroup } from 'pixi.js';
import type { Rect } from '../grid/map.ts';
import type { Colour } from '../paint/colour.ts';
import type { Font, GlyphAtlas } from './glyphs.ts';
import { SHAPE_SHADER } from './shaders.ts';

/** Position (2), shape (4) and colour (1). */
const WORDS_PER_VERTEX = 7;
const STRIDE = WORDS_PER_VERTEX * 4;
const QUAD_INDICES = [0, 1, 2, 2, 1, 3];

/** Lines, discs and text over one pane's map, in device pixels, drawn in the order given and in one call. */
export class ShapeLayer {
  readonly atlas: GlyphAtlas;
  readonly mesh: Mesh<Geometry, Shader>;
  private floats = new Float32Array(0);
  private words = new Uint32Array(0);
  private vertexCount = 0;
  private clip: Rect = { x: 0, y: 0, width: 0, height: 0 };
  private readonly vertices = new Buffer({ data: this.floats, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
  private readonly indices = new Buffer({ data: this.words, usage: BufferUsage.INDEX | BufferUsage.COPY_DST });
  private readonly uniforms = new UniformGroup({ uClip: { type: 'vec4<f32>', value: [0, 0, 0, 0] } });

  constructor(atlas: GlyphAtlas) {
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
      shader: Shader.from({ gl: SHAPE_SHADER, resources: { uGlyphs: atlas.source, shapeUniforms: this.uniforms } }),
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

  disc(x: number, y: number, radius: number, colour: Colour): void {
    this.line(x, y, x, y, 2 * radius, colour);
  }

  frame({ x, y, width, height }: Rect, thickness: number, colour: Colour): void {
    for (const edge of [y, y + height]) this.line(x, edge, x + width, edge, thickness, colour);
    for (const edge of [x, x + width]) this.line(edge, y, edge, y + height, thickness, colour);
  }

  widthOf(text: string, font: Font): number {
    let width = 0;
    for (const character of text) width += font.glyphs.get(character)?.advance ?? 0;
    return width;
  }

  /** Centred on the point, and snapped to whole pixels. */
  text(text: string, font: Font, centreX: number, centreY: number, colour: Colour): void {
    let left = Math.round(centreX - this.widthOf(text, font) / 2) - 1;
    const top = Math.round(centreY - font.height / 2);
    for (const character of text) {
      const glyph = font.glyphs.get(character);
      if (!glyph) continue;
      for (let corner = 0; corner < 4; corner++) {
        const x = corner & 1 ? glyph.width : 0;
        const y = corner & 2 ? font.height : 0;
        this.vertex(left + x, top + y, glyph.x + x, glyph.y + y, 0, 0, colour);
      }
      left += glyph.advance;
    }
  }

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
