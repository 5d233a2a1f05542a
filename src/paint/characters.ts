import { type Art, oval, type Part } from './art.ts';

export type Pose = 'face' | 'stand' | 'left' | 'right' | 'wade' | 'cheer';

interface Character {
  readonly coat: string;
  readonly dark: string;
  readonly ears: string;
  readonly head: string;
  /** Between the head and the eyes. */
  readonly markings: readonly Part[];
  /** How far the eyes are from the middle, and their height. */
  readonly eyes: readonly [number, number];
  /** How far its ears or whiskers reach beyond the cell. A crowd pays for every pixel of it. */
  readonly margin: number;
}

const [CREAM, INK, BLUSH] = ['#fff8ec', '#1d2230', '#ffb3c4'];

const PAW_MARGIN = 18;

/** A fox, a cat, a frog and a rabbit, in the colours of the four panes. */
const CHARACTERS: readonly Character[] = [
  {
    coat: '#f27a21',
    dark: '#a8460c',
    ears: 'M14 40Q8 12 16-8Q36 0 46 20zM54 20Q64 0 84-8Q92 12 86 40z',
    head: 'M50 14Q84 14 89 46L98 58Q80 84 50 85Q20 84 2 58L11 46Q16 14 50 14z',
    markings: [
      ['M20 24Q18 12 21 3Q30 8 34 16zM80 24Q82 12 79 3Q70 8 66 16z', '#7a3008'],
      ['M4 59Q30 48 50 63Q70 48 96 59Q79 84 50 85Q21 84 4 59z', CREAM],
      [oval(50, 65, 6, 4.5), INK],
    ],
    eyes: [17, 45],
    margin: 14,
  },
  {
    coat: '#2f8fe8',
    dark: '#17569c',
    ears: 'M12 44Q8 20 15 5Q32 8 42 20zM58 20Q68 8 85 5Q92 20 88 44z',
    head: oval(50, 51, 42, 34),
    markings: [
      ['M19 27L20 14L31 20zM81 27L80 14L69 20z', BLUSH],
      ['M50 20v11M39 22l2 7M61 22l-2 7', '#17569c', 4],
      [oval(50, 68, 21, 15), CREAM],
      ['M22 62L0 58M22 69L2 74M78 62l22-4M78 69l20 5M41 71q5 5 9-4q4 9 9 4', INK, 2.4],
      [oval(50, 63, 4.6, 3.4), '#e8638c'],
    ],
    eyes: [18, 48],
    margin: 4,
  },
  {
    coat: '#35bd8a',
    dark: '#12704f',
    ears: oval(28, 26, 19) + oval(72, 26, 19),
    head: oval(50, 56, 46, 29),
    markings: [
      [oval(28, 26, 12) + oval(72, 26, 12), CREAM],
      ['M17 70Q50 62 83 70Q70 85 50 85Q30 85 17 70z', '#e3f7cf'],
      [oval(17, 55, 7, 5) + oval(83, 55, 7, 5), BLUSH],
      ['M32 55q18 15 36 0', INK, 3.6],
    ],
    eyes: [21, 27],
    margin: 4,
  },
  {
    coat: '#e872b8',
    dark: '#9c2f74',
    ears: oval(33, 9, 12, 29) + oval(67, 9, 12, 29),
    head: oval(50, 55, 37, 30),
    markings: [
      [oval(33, 7, 5, 18) + oval(67, 7, 5, 18), '#ffe0ef'],
      [oval(50, 70, 18, 13), CREAM],
      [oval(50, 63, 4.6, 3.4), '#9c2f74'],
      ['M50 65v6m-7 2q4 3 7-2q3 5 7 2', INK, 2.4],
    ],
    eyes: [16, 51],
    margin: 26,
  },
];

function partsOf({ coat, dark, ears, head, markings, eyes: [apart, level] }: Character, pose: Pose): Part[] {
  const both = (draw: (x: number) => string): string => draw(50 - apart) + draw(50 + apart);
  const feet = oval(34, pose === 'left' ? 82 : 89, 11, 7) + oval(66, pose === 'right' ? 82 : 89, 11, 7);
  const paws = pose === 'cheer' ? oval(-3, 36, 9, 11) + oval(103, 36, 9, 11) : '';
  const limbs = pose === 'face' || pose === 'wade' ? '' : feet + paws;
  const eyes: Part[] =
    pose === 'cheer'
      ? [[both((x) => `M${x - 6} ${level + 2}q6-10 12 0`), INK, 4]]
      : [
          [both((x) => oval(x, level, 5, 6.5)), INK],
          [both((x) => oval(x + 1.6, level - 2.4, 1.8)), '#fff'],
        ];
  const water: Part[] = [
    ['M0 72Q25 80 50 78Q75 80 100 72Q96 95 50 95Q4 95 0 72z', '#8fcbe8'],
    ['M0 72Q25 80 50 78Q75 80 100 72', '#fff', 4.5],
  ];
  return [
    [ears + head + limbs, '#fff', 9],
    [limbs, dark],
    [ears, coat],
    [head, coat],
    ...markings,
    ...eyes,
    ...(pose === 'wade' ? water : []),
  ];
}

/** By character. */
const drawn = CHARACTERS.map(() => new Map<Pose, Art>());

/** The characters repeat after the fourth. */
export function characterArt(character: number, pose: Pose): Art {
  const index = character % CHARACTERS.length;
  let art = drawn[index].get(pose);
  if (art) return art;
  const margin = Math.max(CHARACTERS[index].margin, pose === 'cheer' ? PAW_MARGIN : 0);
  art = { key: `${pose} ${index}`, margin, parts: partsOf(CHARACTERS[index], pose) };
  drawn[index].set(pose, art);
  return art;
}
