import { expect, test } from 'vitest';
import {
  copySelection,
  deleteSelection,
  deselect,
  flipSelection,
  paste,
  rotateSelection,
  selectAll,
} from '../../src/editor/selection.ts';
import { drag, editorOf, hold, mapFrom, pictureOf, via } from './fixtures.ts';

function selected(picture, corners) {
  const editor = editorOf(picture);
  drag(editor, 'select', via(corners));
  return editor;
}

test('a selection stays on the map, makes no history, and a click elsewhere drops it', () => {
  const editor = selected('234 567', '1,1 9,-9');
  expect([editor.selection, editor.canUndo]).toEqual([{ x: 1, y: 0, width: 2, height: 2 }, false]);
  expect([...copySelection(editor).cells]).toEqual([3, 4, 6, 7]);
  drag(editor, 'select', via('0,0'));
  expect([editor.selection, copySelection(editor)]).toEqual([null, null]);
});

test('a moved selection gives back what it covered, within a drag and from one drag to the next', () => {
  const editor = selected('##23456', '0,0 1,0');
  drag(editor, 'select', via('0,0 2,0 4,0 3,0'));
  expect(pictureOf(editor)).toBe('..2##56');
  drag(editor, 'select', via('3,0 4,0 5,0'));
  expect(pictureOf(editor)).toBe('..234##');
  editor.undo();
  drag(editor, 'select', via('3,0 1,0 0,0'));
  expect(pictureOf(editor)).toBe('##23456');
});

test('a cancelled move leaves the selection floating where it was', () => {
  const editor = selected('#2345', '0,0');
  drag(editor, 'select', via('0,0 1,0'));
  hold(editor, 'select', via('1,0 2,0 3,0 4,0')).cancel();
  expect(pictureOf(editor)).toBe('.#345');
  deleteSelection(editor);
  expect(pictureOf(editor)).toBe('.2345');
});

test('content dragged over the edge comes back whole', () => {
  const editor = selected('234..', '0,0 2,0');
  drag(editor, 'select', via('0,0 90,0'));
  expect(pictureOf(editor)).toBe('....2');
  drag(editor, 'select', via('4,0 1,0'));
  expect(pictureOf(editor)).toBe('.234.');
});

test('markers move with a selection, and its walls skip the others', () => {
  const editor = selected('S#..G', '0,0 1,0');
  drag(editor, 'select', via('0,0 3,0'));
  expect(pictureOf(editor)).toBe('...SG');
  drag(editor, 'select', via('3,0 1,0'));
  expect(pictureOf(editor)).toBe('.S#.G');
});

test('once deselected or drawn on, moved content no longer remembers what it covered', () => {
  const editor = selected('#234', '0,0');
  drag(editor, 'select', via('0,0 1,0'));
  drag(editor, 'brush', via('1,0'), { value: 9 });
  drag(editor, 'select', via('1,0 2,0'));
  expect(pictureOf(editor)).toBe('..94');
  deselect(editor);
  drag(editor, 'select', via('2,0'));
  deleteSelection(editor);
  expect(pictureOf(editor)).toBe('...4');
});

test.each([
  ['1,0', '23 45', '.23. .45. ....'],
  ['3,2', '23 45', '.... ..23 ..45'],
  ['-7,-7', '23 45', '23.. 45.. ....'],
  ['2,1', '234567', '.... 2345 ....'],
])('a paste at %s of %s shows as much as the map has room for', (at, block, after) => {
  const editor = editorOf('.... .... ....');
  paste(editor, mapFrom(block), via(at)[0]);
  expect(pictureOf(editor)).toBe(after);
  editor.undo();
  expect([pictureOf(editor), editor.selection]).toEqual(['.... .... ....', null]);
});

test('pasted walls skip the markers, and deleting the paste uncovers the map', () => {
  const editor = editorOf('S5G');
  paste(editor, mapFrom('###'), [0, 0]);
  expect(pictureOf(editor)).toBe('S#G');
  deleteSelection(editor);
  expect(pictureOf(editor)).toBe('S5G');
});

test.each([
  ['flips across', (editor) => flipSelection(editor, 'horizontal'), '32S G5#'],
  ['flips down', (editor) => flipSelection(editor, 'vertical'), '#5G S23'],
  ['turns', rotateSelection, '#S 52 G3'],
])('the whole map %s with its markers, and stays selected if it was', (_, transform, after) => {
  for (const select of [deselect, selectAll]) {
    const editor = editorOf('S23 #5G');
    select(editor);
    transform(editor);
    expect(pictureOf(editor)).toBe(after);
    expect(editor.selection?.width).toBe(select === selectAll ? editor.map.width : undefined);
    editor.undo();
    expect(pictureOf(editor)).toBe('S23 #5G');
  }
});

test('flipping a symmetrical map leaves nothing to undo', () => {
  const editor = editorOf('#S# .G.');
  flipSelection(editor, 'horizontal');
  expect(editor.canUndo).toBe(false);
});

test('a block flips in place and turns about its centre, and four turns harm nothing', () => {
  const editor = selected('999 S23 999', '0,1 2,1');
  flipSelection(editor, 'horizontal');
  expect(pictureOf(editor)).toBe('999 32S 999');
  rotateSelection(editor);
  expect(pictureOf(editor)).toBe('939 .2. 9S9');
  for (let turn = 0; turn < 3; turn++) rotateSelection(editor);
  expect(pictureOf(editor)).toBe('999 32S 999');
});

test.each(['0,0 2,0', '1,2 3,2', '0,0 0,2', '0,0 3,1'])(
  'four turns of %s at the edge end where they began',
  (corners) => {
    const editor = selected('2345 6789 #2#3', corners);
    const { selection } = editor;
    for (let turn = 0; turn < 4; turn++) rotateSelection(editor);
    expect([pictureOf(editor), editor.selection]).toEqual(['2345 6789 #2#3', selection]);
  },
);

test('a walker of several cells covers the same ground after a flip or a turn', () => {
  const editor = editorOf('S..#. ...#. ..G.. .....');
  editor.setRules({ ...editor.map.rules, unitSize: 2 });
  const markers = () => `${editor.map.start} ${editor.map.goals}`;
  flipSelection(editor, 'horizontal');
  expect(markers()).toBe('3,0 1,2');
  rotateSelection(editor);
  expect(markers()).toBe('2,3 0,1');
  drag(editor, 'select', via('1,3 3,4'));
  flipSelection(editor, 'horizontal');
  expect(markers()).toBe('1,3 0,1');
});
