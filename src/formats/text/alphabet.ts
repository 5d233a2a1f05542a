export const WALLS = '*#%█■▓▒▇◼⬛';
/** Walls only in a maze that has none of the usual ones, since they also mark treasure or a player. */
export const SPARE_WALLS = 'Xx@';
export const FLOORS = '.$·・□░◻⬜_';
/** In order of precedence: the first group that a maze uses is the one that counts. */
export const STARTS = ['Ss', 'P', 'A'];
export const GOALS = ['Gg', 'Ee', 'B'];
/** In a Pacman layout, capsules and ghosts. */
export const PACMAN_FLOORS = 'oG';
export const INFINITY = /\binf(?:inity)?\b|∞/gi;

const DATE_OR_SIZE = /^(?:# )?\d{4}[-/]\d\d?[-/]\d|^# \d+[x×]\d+\s*$/;
const KNOWN_LETTERS = [...STARTS, ...GOALS, SPARE_WALLS, PACMAN_FLOORS].join('');

/** Matches any one of the characters. */
export function anyOf(characters: string, flags = ''): RegExp {
  return new RegExp(`[${characters.replace(/[\\\]^-]/g, '\\$&')}]`, flags);
}

/** Returns a test for titles, comments and other prose, as opposed to rows, even rows with a stray character. */
export function proseTest(namedWalls: string): (line: string) => boolean {
  const known = KNOWN_LETTERS + namedWalls.replace(/\P{L}/gu, '');
  const foreignLetter = new RegExp(`[^\\P{L}${known}]`, 'gu');
  const mayBeForeign = new RegExp(`[^\\x00-@${known}${WALLS}${FLOORS}]`);
  const ground = anyOf(`${WALLS}${SPARE_WALLS}.${namedWalls}`);
  return (line) => {
    if (DATE_OR_SIZE.test(line)) return true;
    if (!mayBeForeign.test(line)) return false;
    let first: string | undefined;
    for (const [letter] of line.replace(INFINITY, '').matchAll(foreignLetter)) {
      first ??= letter;
      if (letter !== first) return true;
    }
    return first !== undefined && !ground.test(line);
  };
}
