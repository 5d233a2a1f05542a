import { Editor } from '../../src/editor/editor.ts';
import { TOOLS } from '../../src/editor/tools.ts';
import { createMap, FLOOR, pointOf, samePoint, WALL } from '../../src/grid/map.ts';

/** Rows are separated by spaces: `#` wall, `.` floor, a digit its weight, `S` and `G` markers on floor. */
export function mapFrom(picture) {
  const rows = picture.split(' ');
  const map = createMap(rows[0].length, rows.length);
  for (const [cell, sign] of [...rows.join('')].entries()) {
    map.cells[cell] = sign === '#' ? WALL : /\d/.test(sign) ? Number(sign) : FLOOR;
    if (sign === 'S') map.start = pointOf(map, cell);
    if (sign === 'G') map.goals = [...map.goals, pointOf(map, cell)];
  }
  return map;
}

export function pictureOf({ map }) {
  const signs = Array.from(map.cells, (value, cell) => {
    const point = pointOf(map, cell);
    if (value === WALL) return '#';
    if (samePoint(point, map.start)) return 'S';
    if (map.goals.some((goal) => samePoint(goal, point))) return 'G';
    return value === FLOOR ? '.' : String(value);
  });
  return signs
    .join('')
    .match(new RegExp(`.{${map.width}}`, 'g'))
    .join(' ');
}

export const editorOf = (picture) => new Editor(mapFrom(picture), null, () => {});

/** Presses on the first point and moves through the others, without letting go. */
export function hold(editor, tool, [at, ...stops]: number[][], settings = {}) {
  const gesture = TOOLS[tool].begin(editor, at, { value: WALL, size: 1, erase: false, pick() {}, ...settings });
  for (const stop of stops) gesture?.move(stop);
  return gesture;
}

export function drag(editor, tool, points, settings = {}) {
  hold(editor, tool, points, settings)?.end();
}

/** Points from text such as `0,0 3,1`. */
export const via = (text) => text.split(' ').map((point) => point.split(',').map(Number));
