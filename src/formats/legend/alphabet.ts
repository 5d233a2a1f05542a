/** Solid glyphs, which draw nothing but walls. */
export const BLOCKS = '█■▓▒▇◼⬛';
export const WALLS = `#*%${BLOCKS}`;
/** Walls only in a maze that has none of the usual ones, since they also mark treasure or a player. */
export const SPARE_WALLS = 'Xx@';
export const FLOORS = '.$·・□░◻⬜_';
/** Floor only in a maze that has walls and no other floor. */
export const SPARE_FLOORS = '-Oo';
/** In order of precedence: the first group that a maze uses is the one that counts. */
export const STARTS = ['Ss', 'P', 'A'];
export const GOALS = ['Gg', 'Ee', 'B'];
export const MARKERS = [...STARTS, ...GOALS].join('');
/** In a Pacman layout, capsules and ghosts. */
export const PACMAN_FLOORS = 'oG';
export const INFINITY = /^(?:\+?inf(?:inity)?|∞)$/i;

/** Matches any one of the characters. */
export function anyOf(characters: string, flags = ''): RegExp {
  return new RegExp(`[${characters.replace(/[\\\]^-]/g, '\\$&')}]`, flags);
}
