import { CanvasSource } from 'pixi.js';

const CHARACTERS = '0123456789.kMBSG!×';
/** In device pixels. Each is drawn separately, so text is as sharp as the browser's own. */
const SIZES = [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 18, 20, 22, 24, 26, 28, 32, 36, 42, 48, 56];
const ATLAS_SIDE = 768;
const FAMILY = '"Inter Variable", system-ui, sans-serif';

export interface Glyph {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly advance: number;
}

/** The glyphs of one size. Their boxes are `height` tall with the digits centred, and start a pixel left of the pen. */
export interface Font {
  readonly size: number;
  readonly height: number;
  readonly glyphs: ReadonlyMap<string, Glyph>;
}

export class GlyphAtlas {
  readonly source: CanvasSource;
  private fonts: Font[] = [];
  private readonly canvas = document.createElement('canvas');

  constructor() {
    this.canvas.width = this.canvas.height = ATLAS_SIDE;
    this.source = new CanvasSource({ resource: this.canvas, scaleMode: 'nearest' });
    this.render();
  }

  /** Draws the atlas again once the page's typeface has arrived. */
  async loadTypeface(): Promise<void> {
    await document.fonts.load(`550 16px ${FAMILY}`, CHARACTERS);
    this.render();
  }

  /** The largest font no bigger than `size`, or null if that is too small to read. */
  font(size: number): Font | null {
    return this.fonts.findLast((font) => font.size <= size) ?? null;
  }

  private render(): void {
    const context = this.canvas.getContext('2d', { willReadFrequently: true });
    if (!context) return;
    context.clearRect(0, 0, ATLAS_SIDE, ATLAS_SIDE);
    let x = 0;
    let y = 0;
    this.fonts = SIZES.map((size) => {
      context.font = `550 ${size}px ${FAMILY}`;
      const digitHeight = Math.round(context.measureText('1').actualBoundingBoxAscent);
      const height = digitHeight + 4;
      const glyphs = new Map<string, Glyph>();
      for (const character of CHARACTERS) {
        const advance = Math.round(context.measureText(character).width);
        const width = advance + 2;
        if (x + width > ATLAS_SIDE) [x, y] = [0, y + height];
        context.fillText(character, x + 1, y + 2 + digitHeight);
        glyphs.set(character, { x, y, width, advance });
        x += width;
      }
      return { size, height, glyphs };
    });
    this.source.update();
  }
}
