import { CanvasSource } from 'pixi.js';
import { type Art, drawArt, TYPEFACE } from '../paint/art.ts';

const [FIRST_SIDE, LARGEST_SIDE] = [512, 4096];
/** In pixels a cell. Larger art is stretched. */
const LARGEST_ART = 256;
const SIZES_PER_OCTAVE = 4;

/** A place in the atlas, in pixels. */
interface Slot {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The size at which to draw what will be shown at `size`, so that zooming does not draw it anew for each frame. */
export function drawnSizeFor(size: number, largest: number): number {
  return Math.min(largest, Math.ceil(2 ** (Math.ceil(Math.log2(size) * SIZES_PER_OCTAVE) / SIZES_PER_OCTAVE)));
}

/** One texture of the glyphs and art in use, each drawn when first asked for and at its own size, so that it is sharp. */
export class Atlas {
  private readonly canvas = document.createElement('canvas');
  private readonly context = this.canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  readonly source = new CanvasSource({ resource: this.canvas, width: FIRST_SIDE, height: FIRST_SIDE });
  /** Whether something did not fit. What has been drawn with the atlas is then wrong. */
  full = false;
  side = FIRST_SIDE;
  private readonly glyphs = new Map<number, Slot>();
  /** By key, then size. */
  private readonly sprites = new Map<string, Slot[]>();
  private shelf = { x: 0, y: 0, height: 0 };
  private changed = false;

  /** Forgets everything, and doubles its side if asked to. */
  clear(grow: boolean): void {
    this.side = Math.min(LARGEST_SIDE, this.side * (grow ? 2 : 1));
    this.source.resize(this.side, this.side);
    this.context.clearRect(0, 0, this.side, this.side);
    this.glyphs.clear();
    this.sprites.clear();
    this.shelf = { x: 0, y: 0, height: 0 };
    this.full = false;
  }

  upload(): void {
    if (this.changed) this.source.update();
    this.changed = false;
  }

  /** White, in a box with the digits centred that is a pixel wider than the pen's advance on either side. */
  glyph(character: string, size: number): Slot {
    const key = character.charCodeAt(0) * 1024 + size;
    let slot = this.glyphs.get(key);
    if (slot) return slot;
    const { context } = this;
    Object.assign(context, { font: `600 ${size}px ${TYPEFACE}`, fillStyle: '#fff' });
    const digitHeight = Math.round(context.measureText('1').actualBoundingBoxAscent);
    slot = this.allocate(Math.round(context.measureText(character).width) + 2, digitHeight + 4);
    context.fillText(character, slot.x + 1, slot.y + 2 + digitHeight);
    this.glyphs.set(key, slot);
    // Each addition uploads the whole atlas, so digits come together.
    if (character >= '0' && character <= '9') for (const digit of '0123456789') this.glyph(digit, size);
    return slot;
  }

  /** The art with its margin. */
  sprite(art: Art, shownSize: number): Slot {
    const size = drawnSizeFor(shownSize, LARGEST_ART);
    const slots = this.sprites.get(art.key) ?? [];
    if (slots[size]) return slots[size];
    const span = 1 + (art.margin ?? 0) / 50;
    const side = Math.ceil(size * span);
    const inset = (side - side / span) / 2;
    const slot = this.allocate(side, side);
    drawArt(this.context, art, slot.x + inset, slot.y + inset, side / span);
    slots[size] = slot;
    this.sprites.set(art.key, slots);
    return slot;
  }

  private allocate(width: number, height: number): Slot {
    if (this.shelf.x + width > this.side) this.shelf = { x: 0, y: this.shelf.y + this.shelf.height, height: 0 };
    const { shelf } = this;
    const slot = { x: shelf.x, y: shelf.y, width, height };
    shelf.x += width + 2;
    shelf.height = Math.max(shelf.height, height + 2);
    this.full ||= shelf.y + height > this.side;
    this.changed = true;
    return slot;
  }
}
