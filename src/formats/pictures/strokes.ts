/** Capitals and digits as pen strokes on a grid 4 wide and 8 tall: pairs of x and y digits, with spaces between strokes. */
const STROKES: Readonly<Record<string, string>> = {
  '0': '103041473818070110',
  '1': '022028',
  '2': '01103041430848',
  '3': '011030414334 24344547381807',
  '4': '38300646',
  '5': '400004334447381807',
  '6': '30100207183847443304',
  '7': '004018',
  '8': '14030110304143341405071838474534',
  '9': '18384641301001041544',
  A: '082048 1636',
  B: '0800304143340434454738 0838',
  C: '4130100107183847',
  D: '08002042462808',
  E: '40000848 0434',
  F: '400008 0434',
  G: '41301001071838474525',
  H: '0008 4048 0444',
  I: '2028 1030 1838',
  J: '4047381807',
  K: '0008 4005 1448',
  L: '000848',
  M: '0800254048',
  N: '08004840',
  O: '103041473818070110',
  P: '08003041443505',
  Q: '103041473818070110 2649',
  R: '08003041433404 2448',
  S: '413010010314344547381807',
  T: '0040 2028',
  U: '000718384740',
  V: '002840',
  W: '0018233840',
  X: '0048 4008',
  Y: '002440 2428',
  Z: '00400848',
};

/** In units of the font's size. */
const [UNIT, ADVANCE] = [0.088, 0.56];

/** The strokes of a line of text that begins at x = 0 and is centred on y = 0, and its width. Unknown characters are left out. */
export function strokesOf(text: string, size: number): { strokes: number[][]; width: number } {
  const glyphs = [...text.toUpperCase()].flatMap((character) => STROKES[character] ?? []);
  const strokes = glyphs.flatMap((glyph, at) =>
    (glyph.match(/\d+/g) ?? []).map((stroke) =>
      [...stroke].map(
        (digit, index) => size * (index % 2 ? (Number(digit) - 4) * UNIT : at * ADVANCE + Number(digit) * UNIT),
      ),
    ),
  );
  return { strokes, width: size * ((glyphs.length - 1) * ADVANCE + 4 * UNIT) };
}
