import type { TileFace } from '../grid/map.ts';
import { type Art, box, oval, type Part } from './art.ts';
import { colourOf, hexOf, inkOn } from './colour.ts';
import type { Palette } from './palette.ts';

/** A light and a dark shade for each label. Labels share them, so the letter is what tells tiles apart. */
const LOCK_SHADES = [
  ['#f0a811', '#7d4e06'],
  ['#f4756b', '#8c231d'],
  ['#56b4f0', '#14508a'],
  ['#c79bf2', '#5b2a94'],
  ['#7fd45e', '#2c6416'],
  ['#c9ced9', '#474e60'],
];
const PORTAL_SHADES = ['#5b3fc9', '#0b7f8c', '#c22f7c', '#b8540c', '#2a5fd0'];
const SPIRAL = 'M50 52a5 5 0 0 1 10 0a11 11 0 0 1-22 0a17 17 0 0 1 34 0a23 23 0 0 1-46 0a29 29 0 0 1 29-29';
const CHEVRONS = {
  R: 'M29 31l18 19-18 19M54 31l18 19-18 19',
  L: 'M71 31l-18 19 18 19M46 31l-18 19 18 19',
  D: 'M31 29l19 18 19-18M31 54l19 18 19-18',
  U: 'M31 71l19-18 19 18M31 46l19-18 19 18',
};

/** `a` takes the first of the locks' shades, and `p` the first of the portals'. */
function shadeOf<Shade>(shades: readonly Shade[], label: string, first: string): Shade {
  const distance = (label.codePointAt(0) ?? 0) - first.charCodeAt(0);
  return shades[((distance % shades.length) + shades.length) % shades.length];
}

/** The one colour of a tile too small to draw. */
export function tileColourOf(face: TileFace): string {
  if (face.kind === 'arrow') return '#b39d62';
  return face.kind === 'portal' ? shadeOf(PORTAL_SHADES, face.label, 'p') : shadeOf(LOCK_SHADES, face.label, 'a')[0];
}

/** `used` gives a door that stands open, or the trace of a key that has been taken. */
export function tileArt(face: TileFace, used = false): Art {
  if (face.kind === 'arrow') {
    const parts: Part[] = [
      [box(8, 11, 84, 83, 16), '#b39d62'],
      [box(8, 7, 84, 82, 16), '#e2d2a6'],
      [CHEVRONS[face.to], '#74602a', 9.5],
    ];
    return { key: face.to, parts };
  }
  const { kind, label } = face;
  const key = `${kind} ${label} ${used}`;
  const [light, dark] = shadeOf(LOCK_SHADES, label, 'a');
  const badge = (colour: string): Part[] => [
    [oval(22, 22, 21), '#fff'],
    [oval(22, 22, 19), colour, 3],
  ];
  if (kind === 'portal') {
    const colour = tileColourOf(face);
    const parts: Part[] = [
      [oval(52, 52, 45), '#ffffffb0'],
      [oval(52, 52, 41), colour],
      [SPIRAL, '#ffffffc0', 5.5],
      ...badge(colour),
    ];
    return { key, parts, label: [label, 22, 19, 32, colour] };
  }
  if (kind === 'key') {
    const shape = `${oval(36, 68, 15)}M48 57L82 25l10 11M69 38l9 10`;
    if (used) return { key, parts: [[shape, `${light}70`, 7]] };
    return {
      key,
      margin: 4,
      parts: [[shape, '#fff', 21], [shape, dark, 15], [shape, light, 9.5], ...badge(dark)],
      label: [label, 22, 19, 32, dark],
    };
  }
  if (used) {
    const frame: Part[] = [[box(8, 8, 84, 84, 10), dark, 9], [box(8, 8, 84, 84, 10), light, 5], ...badge(dark)];
    return { key, parts: frame, label: [label.toUpperCase(), 22, 22, 28, dark] };
  }
  const parts: Part[] = [
    [box(4, 10, 92, 88, 12), dark],
    [box(4, 2, 92, 80, 12), light],
    [box(11, 9, 78, 66, 7), '#ffffff50', 3],
    [`${oval(68, 37, 10)}M64 42h8l3 22h-14z`, '#2a1c08'],
  ];
  return { key, parts, label: [label.toUpperCase(), 33, 43, 44, '#2a1c08'] };
}

/** A flag that a walker holds has no foot. */
export function flagArt({ goal }: Palette, held = false): Art {
  const [pennant, base] = ['M46-2Q66-4 76 6Q84 14 98 16Q84 30 72 30Q58 30 46 40z', held ? '' : oval(46, 78, 28, 13)];
  const parts: Part[] = [
    [`${pennant}${base}M44 0v76`, '#fff', 8],
    ['M44-2v78', '#fff', 14],
    [base, goal],
    [pennant, goal],
    [pennant, '#ffffff28'],
    ['M44-2v78', '#35254a', 7],
  ];
  return { key: `flag ${goal} ${held}`, margin: 12, parts };
}

/** A gap that a walker has made in a wall. */
export function breachArt({ floor, wall }: Palette): Art {
  const gap = 'M8 8L30 0 50 4 72 0 93 9 100 32 96 52 100 72 91 93 70 100 50 97 28 100 7 92 0 70 4 50 0 28z';
  return {
    key: `breach ${floor}`,
    parts: [
      [gap, floor],
      [oval(22, 26, 7, 5) + oval(76, 22, 5) + oval(80, 76, 7, 5) + oval(24, 78, 5, 4), wall],
    ],
  };
}

export const RIPPLE: Art = { key: 'ripple', parts: [[oval(50, 50, 46), '#fff', 5]] };
export const WAKE: Art = { key: 'wake', parts: [[oval(50, 50, 47, 17), '#fff', 3.5]] };
export const SHADOW: Art = { key: 'shadow', parts: [[oval(50, 50, 38, 10), '#10202848']] };

/** Rings a cell that a sentence names. */
export function highlightArt({ ink }: Palette): Art {
  const ring = box(-2, -2, 104, 104, 26);
  return {
    key: `highlight ${ink}`,
    margin: 12,
    parts: [
      [ring, hexOf(inkOn(colourOf(ink))), 14],
      [ring, ink, 7],
    ],
  };
}
