import { BufferImageSource } from 'pixi.js';

/** Textures grow in steps of this many texels a side, so that panning does not reallocate them. */
const TEXTURE_STEP = 64;

/** A data texture the size of the view: one colour a texel, or four floats. */
export class Texels {
  readonly source: BufferImageSource;
  colours = new Int32Array(1);
  floats = new Float32Array(4);
  width = 1;

  constructor(format: 'rgba8unorm' | 'rgba32float') {
    const bytes = format === 'rgba8unorm';
    this.source = new BufferImageSource({
      resource: bytes ? new Uint8Array(4) : this.floats,
      width: 1,
      height: 1,
      format,
      scaleMode: bytes ? 'linear' : 'nearest',
      alphaMode: 'no-premultiply-alpha',
    });
  }

  reserve(columns: number, rows: number): void {
    const { source } = this;
    const [width, height] = [columns, rows].map((count) => Math.ceil(count / TEXTURE_STEP) * TEXTURE_STEP);
    if (width === source.width && height === source.height) return;
    this.width = width;
    if (source.format === 'rgba32float') {
      source.resource = this.floats = new Float32Array(4 * width * height);
    } else {
      this.colours = new Int32Array(width * height);
      source.resource = new Uint8Array(this.colours.buffer);
    }
    source.resize(width, height);
  }
}
