import { encode } from 'uqr';
import type { Task } from '../../base/task.ts';
import type { GridMap, Rect } from '../../grid/map.ts';
import { round } from './figure.ts';
import { figureOf, SVG_LOOK } from './sheet.ts';
import { label, wrap } from './svg-text.ts';

export const MAX_PER_PAGE = 6;
/** In millimetres, like every length here. It fits both A4 and Letter inside their margins. */
const PAGE = { width: 186, height: 250 };
const GAP = 6;
const LINE_HEIGHT = 1.35;
/** The side of a QR code's modules, which an office printer and a phone both manage. */
const MODULE = 0.42;
/** The longest link that makes a code worth scanning. */
export const LONGEST_QR_LINK = 850;

export interface Card {
  readonly map: GridMap;
  readonly title: string;
  /** What to do, the rules and the seed. */
  readonly notes: readonly string[];
  /** Becomes a QR code. */
  readonly link: string | null;
}

interface PageOptions {
  readonly perPage: number;
  /** The heading of an answer. Without it there are no answer pages. */
  readonly answerTitle?: (card: Card, cost: number) => string;
}

function qrCode(link: string, right: number, top: number, wanted: number): { side: number; svg: string } {
  const { data, size } = encode(link, { ecc: 'L', border: 0 });
  const side = Math.max(wanted, size * MODULE);
  const runsOf = (row: boolean[], y: number): string[] =>
    [...row.map(Number).join('').matchAll(/1+/g)].map(
      ({ index, 0: run }) => `M${index} ${y}h${run.length}v1h-${run.length}z`,
    );
  const place = `translate(${round(right - side)} ${round(top)}) scale(${side / size})`;
  return { side, svg: `<path class="qr" transform="${place}" d="${data.flatMap(runsOf).join('')}"/>` };
}

function drawCard(card: Card, { x, y, width, height }: Rect, answerTitle?: PageOptions['answerTitle']): string {
  const { box, svg, cost } = figureOf(card.map, answerTitle !== undefined);
  const size = height > 100 && width > 100 ? 3.6 : 2.8;
  const code = card.link && !answerTitle ? qrCode(card.link, x + width, y, size * 7) : { side: 0, svg: '' };
  // In a card that is wider than high, the words and the code stand beside the map if they fit, and not above it.
  const column = Math.max(code.side, 0.3 * width);
  const lines = [card.title, ...card.notes].flatMap((text) => wrap(text, column / size)).length + 2;
  const beside = width > height && code.side > 0 && code.side + lines * size * LINE_HEIGHT < height;
  const [textLeft, textWidth] = beside ? [x + width - column, column] : [x, width - code.side - 3];
  let bottom = beside ? y + code.side + 3 : y;
  const write = (text: string, lineSize: number, look: string): string[] =>
    wrap(text, textWidth / lineSize).map((line) => {
      bottom += lineSize * LINE_HEIGHT;
      return label(line, textLeft, bottom - lineSize * 0.7, lineSize, look);
    });
  const title = write(answerTitle?.(card, cost) ?? card.title, size * 1.3, 'font-weight="700"');
  const notes = answerTitle ? [] : card.notes.flatMap((note) => write(note, size, 'fill="#333"'));
  const top = beside ? y : Math.max(bottom, y + code.side) + 2;
  const place = `x="${round(x)}" y="${round(top)}" width="${round(beside ? width - column - 2 : width)}" height="${round(Math.max(1, y + height - top))}"`;
  const figure = `<svg ${place} viewBox="${box.map(round).join(' ')}" preserveAspectRatio="xMidYMin">${svg}</svg>`;
  return [...title, ...notes, code.svg, figure].join('');
}

/** Each page as SVG. The answers follow on pages of their own. */
export function* writePages(cards: readonly Card[], { perPage, answerTitle }: PageOptions): Task<string[]> {
  const columns = perPage > 3 ? 2 : 1;
  const rows = Math.ceil(perPage / columns);
  const [width, height] = [(PAGE.width + GAP) / columns - GAP, (PAGE.height + GAP) / rows - GAP];
  const placeOf = (index: number): Rect => {
    return { x: (index % columns) * (width + GAP), y: Math.floor(index / columns) * (height + GAP), width, height };
  };
  const size = `width="${PAGE.width}mm" height="${PAGE.height}mm" viewBox="0 0 ${PAGE.width} ${PAGE.height}"`;
  const pages: string[] = [];
  const headings = answerTitle ? [undefined, answerTitle] : [undefined];
  for (const [part, heading] of headings.entries()) {
    for (let first = 0; first < cards.length; first += perPage) {
      let drawn = '';
      for (const [index, card] of cards.slice(first, first + perPage).entries()) {
        yield (part + (first + index) / cards.length) / headings.length;
        drawn += drawCard(card, placeOf(index), heading);
      }
      pages.push(`<svg ${SVG_LOOK} ${size}>${drawn}</svg>`);
    }
  }
  return pages;
}
