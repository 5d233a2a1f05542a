import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Editor } from '../../src/editor/editor.ts';
import { TOOLS } from '../../src/editor/tools.ts';
import { generate } from '../../src/generate/generate.ts';
import { cellAt, createMap, pointOf, WALL } from '../../src/grid/map.ts';
import { solve } from '../../src/search/by-id.ts';
import { drag, editorOf, hold, pictureOf, via } from './fixtures.ts';

const EMPTY = '..... ..... ..... .....';
const SOLID = '##### ##### ##### #####';

test.each([
  ['brush', 'follows the pointer', EMPTY, '0,0 3,0 3,2', {}, '####. ...#. ...#. .....'],
  ['brush', 'has a size', EMPTY, '1,1', { size: 3, value: 0 }, '000.. 000.. 000.. .....'],
  ['brush', 'of even size reaches right and down', EMPTY, '1,1', { size: 2 }, '..... .##.. .##.. .....'],
  ['brush', 'may start and end far off the map', EMPTY, '-900000,1 900000,1', {}, '..... ##### ..... .....'],
  ['brush', 'walls skip the markers', '.S.G.', '0,0 4,0', {}, '#S#G#'],
  ['brush', 'drags a marker it is pressed on', '.S.G.', '1,0 0,0', {}, 'S..G.'],
  ['brush', 'erases with the right button', '#5##', '0,0 2,0', { erase: true }, '...#'],
  ['eraser', 'leaves a corridor that 4 moves can walk', SOLID, '0,0 2,2', {}, '..### #..## ##.## #####'],
  ['line', 'keeps only its last preview', EMPTY, '0,0 4,0 3,3', {}, '#.... .#... ..#.. ...#.'],
  ['rectangle', 'draws an outline', EMPTY, '3,3 4,0 0,0', {}, '####. #..#. #..#. ####.'],
  ['rectangle', 'leaves out sides off the map', EMPTY, '2,1 9,9', { value: 4 }, '..... ..444 ..4.. ..4..'],
  ['filled-rectangle', 'gives back what it shrinks from', '5555 5555', '0,0 3,1 1,0', {}, '##55 5555'],
  ['fill', 'stops at corners and other weights', '..#. .#.. 2...', '0,0 3,0', { value: 7 }, '77#. 7#.. 2...'],
  ['fill', 'passes under the markers', '.S.G.', '0,0', {}, '#S#G#'],
  ['fill', 'erases with the right button', '##.# #..#', '0,0', { erase: true }, '...# ...#'],
  ['start', 'moves the start', 'S..G', '2,0', {}, '..SG'],
  ['start', 'places a missing start', '...G', '1,0', {}, '.S.G'],
  ['start', 'waits behind walls and goals', 'S.#G', '0,0 1,0 2,0 3,0', {}, '.S#G'],
  ['start', 'slides along the edge', 'S.. ..G', '0,0 2,-5', {}, '..S ..G'],
  ['goal', 'adds a goal', 'S..G', '1,0', {}, 'SG.G'],
  ['goal', 'removes a clicked goal', 'SG.G', '1,0', {}, 'S..G'],
  ['goal', 'removes a goal with the right button', 'SG.G', '3,0', { erase: true }, 'SG..'],
  ['goal', 'drags a goal', 'SG.G', '1,0 2,0', {}, 'S.GG'],
])('%s %s, as one history entry', (tool, _, before, points, settings, after) => {
  const editor = editorOf(before);
  drag(editor, tool, via(points), settings);
  expect(pictureOf(editor)).toBe(after);
  editor.undo();
  expect([pictureOf(editor), editor.canUndo]).toEqual([before, false]);
  editor.redo();
  expect(pictureOf(editor)).toBe(after);
});

test.each([
  ['brush', 'over the same value', '2,0'],
  ['fill', 'over the same value', '2,0'],
  ['fill', 'off the map', '4,0'],
  ['start', 'on a wall', '2,0'],
  ['goal', 'on the last goal', '3,0'],
  ['goal', 'off the map', '1,-1'],
  ['start', 'there and back', '0,0 1,0 0,0'],
  ['hand', 'anywhere', '1,0 0,0'],
])('%s %s changes nothing and leaves nothing to undo', (tool, _, points) => {
  const editor = editorOf('S.#G');
  drag(editor, tool, via(points));
  expect([pictureOf(editor), editor.canUndo, editor.cellsVersion]).toEqual(['S.#G', false, 0]);
});

test('the eyedropper reports each cell it visits on the map', () => {
  const picked = [];
  drag(editorOf('0#7'), 'eyedropper', via('0,0 1,0 5,0 2,0'), { pick: (value) => picked.push(value) });
  expect(picked).toEqual([0, WALL, 7]);
});

const ENDINGS = {
  Escape: (_, gesture) => gesture.cancel(),
  'another gesture': (editor) => drag(editor, 'eyedropper', via('0,0')),
  redo: (editor) => editor.redo(),
};

test.each(Object.keys(ENDINGS))('%s cancels any tool, and the stale gesture then does nothing', (ending) => {
  for (const tool of Object.keys(TOOLS).filter((id) => id !== 'hand')) {
    const editor = editorOf('S5.. .#.. ...G');
    const gesture = hold(editor, tool, via('1,0 2,2'));
    ENDINGS[ending](editor, gesture);
    gesture.move([3, 0]);
    gesture.end();
    expect([pictureOf(editor), editor.canUndo, editor.selection, editor.cellsVersion]).toEqual([
      'S5.. .#.. ...G',
      false,
      null,
      0,
    ]);
  }
});

test('a finished gesture can be neither moved nor cancelled', () => {
  const editor = editorOf('....');
  const gesture = hold(editor, 'line', via('0,0 1,0'));
  gesture.end();
  gesture.move([3, 0]);
  gesture.cancel();
  expect(pictureOf(editor)).toBe('##..');
});

test('undo during a stroke takes back that stroke alone', () => {
  const editor = editorOf('....');
  drag(editor, 'brush', via('0,0'));
  const gesture = hold(editor, 'brush', via('2,0 3,0'));
  editor.undo();
  gesture.end();
  expect(pictureOf(editor)).toBe('#...');
});

const coordinate = fc.integer({ min: 0, max: 24 });
const point = fc.tuple(coordinate, coordinate);

test('an erased line can be walked with 4 moves, and has no cell to spare', () => {
  const holds = (start, goal) => {
    const editor = new Editor(createMap(25, 25, WALL), null, () => {});
    drag(editor, 'eraser', [start, goal]);
    const steps = Math.abs(start[0] - goal[0]) + Math.abs(start[1] - goal[1]);
    expect(solve({ ...editor.map, start, goals: [goal] }).steps).toBe(steps);
    expect(editor.map.cells.filter((value) => value !== WALL)).toHaveLength(steps + 1);
  };
  fc.assert(fc.property(point, point, holds), { seed: 1, numRuns: 300 });
});

test('a wall drawn across the map stops a search under every rule', () => {
  const rule = fc.constantFrom('4', '8', '8-cut', '8-squeeze');
  const holds = (top, bottom, height, moves) => {
    const map = { ...createMap(27, height + 2), start: [0, 0] as const, goals: [[26, 0] as const] };
    const editor = new Editor({ ...map, rules: { moves, countStart: false } }, null, () => {});
    drag(editor, 'line', via(`${top + 1},0 ${bottom + 1},${height + 1}`));
    expect(solve(editor.map).found).toBe(false);
  };
  fc.assert(fc.property(coordinate, coordinate, coordinate, rule, holds), { seed: 1, numRuns: 300 });
});

function filledOneByOne({ width, cells: original }, first, value) {
  const cells = original.slice();
  const waiting = [first];
  for (const cell of waiting) {
    if (cells[cell] !== original[first]) continue;
    cells[cell] = value;
    waiting.push(cell - width, cell + width);
    if (cell % width > 0) waiting.push(cell - 1);
    if ((cell + 1) % width > 0) waiting.push(cell + 1);
  }
  return cells;
}

test('fill matches a flood of one cell at a time', () => {
  const width = fc.constantFrom(1, 3, 31, 32, 33, 64, 97, 290);
  const generator = fc.constantFrom('scatter', 'caves', 'kruskal', 'terrain', 'rooms', 'marsh');
  const holds = (id, width, height, seed) => {
    const map = { ...generate(id, { width, height, seed }), start: null, goals: [] };
    const at = pointOf(map, seed % map.cells.length);
    const expected = filledOneByOne(map, cellAt(map, at), 500);
    drag(new Editor(map, null, () => {}), 'fill', [at], { value: 500 });
    expect(map.cells.join()).toBe(expected.join());
  };
  fc.assert(fc.property(generator, width, fc.constantFrom(1, 2, 17, 150), fc.nat(), holds), { seed: 1, numRuns: 300 });
});
