import { expect, test } from 'vitest';
import { MeiroError } from '../../src/base/error.ts';
import { Editor } from '../../src/editor/editor.ts';
import { createMap, FLOOR, WALL } from '../../src/grid/map.ts';
import { drag, editorOf, mapFrom, pictureOf } from './fixtures.ts';

test.each([
  ['grows with floor', 'S# 5G', 3, 3, [0, 0], 'S#. 5G. ...'],
  ['grows from the top left', 'S# 5G', 3, 3, [1, 1], '... .S# .5G'],
  ['moves a cropped goal to the nearest open cell', 'S.#G', 3, 1, [0, 0], 'SG#'],
  ['moves a cropped start', 'S#..G', 4, 1, [-1, 0], '#S.G'],
  ['opens a wall for a marker with nowhere to go', 'S##G', 3, 1, [0, 0], 'S#G'],
])('resize %s', (_, before, width, height, [right, down], after) => {
  const editor = editorOf(before);
  editor.resize(width, height, [right, down]);
  expect(pictureOf(editor)).toBe(after);
  editor.undo();
  expect(pictureOf(editor)).toBe(before);
});

test('a start and goal squeezed into one cell part again when the map grows', () => {
  const editor = editorOf('S.G');
  editor.resize(1, 1);
  editor.resize(3, 1);
  expect(pictureOf(editor)).toBe('SG.');
});

test.each([0, 4097, 2.5, Number.NaN])('resize refuses a side of %d and leaves the map alone', (side) => {
  const editor = editorOf('S#G');
  expect(() => editor.resize(side, 3)).toThrow(MeiroError);
  expect([pictureOf(editor), editor.canUndo]).toEqual(['S#G', false]);
});

test('replace, clear, rules and single cells each undo as one entry', () => {
  const editor = new Editor(mapFrom('S#G'), 'first', () => {});
  const stateOf = () => `${pictureOf(editor)} ${editor.extra} ${editor.map.rules.moves}`;
  editor.replace(mapFrom('G55S'), 'second');
  editor.setRules({ moves: '8', countStart: false });
  editor.setCells([0, 1], WALL);
  editor.clear();
  const states = [stateOf()];
  while (editor.canUndo) {
    editor.undo();
    states.push(stateOf());
  }
  expect(states).toEqual(['G..S second 8', 'G#5S second 8', 'G55S second 8', 'G55S second 4', 'S#G first 4']);
  editor.redo();
  expect(stateOf()).toBe('G55S second 4');
});

test('an equal map is an entry only if its extra differs', () => {
  const editor = new Editor(mapFrom('S#G'), 'first', () => {});
  editor.replace(mapFrom('S#G'), 'first');
  editor.resize(3, 1);
  expect(editor.canUndo).toBe(false);
  editor.replace(editor.map, 'second');
  editor.undo();
  expect(editor.extra).toBe('first');
});

test('a new edit drops what could be redone, and one that changes nothing keeps it', () => {
  const editor = editorOf('...');
  editor.setCells([0], WALL);
  editor.undo();
  editor.clear();
  expect(editor.canRedo).toBe(true);
  editor.setCells([1], WALL);
  expect(editor.canRedo).toBe(false);
});

function undoAll(editor) {
  let undone = 0;
  for (; editor.canUndo; undone++) editor.undo();
  return undone;
}

test.each([
  [3.5, 3],
  [0.1, 1],
])('history with room for %d maps keeps the newest %d whole-map edits', (maps, kept) => {
  const map = createMap(300, 300);
  const editor = new Editor(map, null, () => {}, maps * map.cells.byteLength);
  for (let value = 2; value <= 9; value++) drag(editor, 'fill', [[0, 0]], { value });
  expect(undoAll(editor)).toBe(kept);
  expect(new Set(editor.map.cells)).toEqual(new Set([9 - kept]));
});

test('thousands of strokes on the largest map all undo', () => {
  const editor = new Editor(createMap(4096, 4096), null, () => {});
  for (let i = 0; i < 3000; i++) drag(editor, 'brush', [[i, i]]);
  expect(undoAll(editor)).toBe(3000);
  expect(editor.map.cells[0]).toBe(FLOOR);
});
