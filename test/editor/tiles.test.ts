import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Editor } from '../../src/editor/editor.ts';
import { copySelection, deleteSelection, flipSelection, paste, rotateSelection } from '../../src/editor/selection.ts';
import { createMap, WALL } from '../../src/grid/map.ts';
import { StepRules } from '../../src/grid/step-rules.ts';
import { symbolOf } from '../../src/grid/tiles.ts';
import { assertTiles } from '../../src/grid/validate.ts';
import { anyRuledMap, referenceCost } from '../grid/reference.ts';
import { drag, editorOf, hold, mapFrom, pictureOf, via } from './fixtures.ts';

const RIGHT = { kind: 'arrow', to: 'R' };
const KEY = { kind: 'key', label: 'a' };
const tilesOf = ({ map }) =>
  (map.tiles ?? [])
    .map((tile) => `${tile.at}${symbolOf(tile)}`)
    .sort()
    .join(' ');

test('a tile keeps the weight under it and opens a wall; a weight leaves it, and a wall or the eraser removes it', () => {
  const editor = editorOf('S5#.G');
  drag(editor, 'brush', via('1,0 3,0'), { tile: RIGHT });
  expect([pictureOf(editor), tilesOf(editor)]).toEqual(['S5..G', '1,0R 2,0R 3,0R']);
  drag(editor, 'brush', via('1,0'), { value: 7 });
  drag(editor, 'brush', via('2,0'));
  drag(editor, 'eraser', via('3,0'), { tile: RIGHT });
  expect([pictureOf(editor), tilesOf(editor)]).toEqual(['S7#.G', '1,0R']);
  drag(editor, 'fill', via('1,0'), { erase: true });
  expect(editor.map).not.toHaveProperty('tiles');
});

test('a fill lays tiles over its region, and the eyedropper picks one', () => {
  const editor = editorOf('..#SG');
  drag(editor, 'fill', via('0,0'), { tile: KEY });
  const picked = [];
  drag(editor, 'eyedropper', via('1,0 2,0'), { pick: (...found) => picked.push(found) });
  expect([tilesOf(editor), picked]).toEqual([
    '0,0a 1,0a',
    [
      [1, KEY],
      [WALL, null],
    ],
  ]);
});

test('a change of tiles alone is announced, and has a version of its own', () => {
  const changes = [];
  const editor = new Editor(mapFrom('S..G'), null, (change) => changes.push(change));
  drag(editor, 'brush', via('2,0'), { tile: KEY });
  expect(changes[0]).toMatchObject({ cells: { x: 2, y: 0, width: 1, height: 1 } });
  const version = editor.cellsVersion;
  drag(editor, 'brush', via('2,0'), { tile: KEY });
  expect([version > 0, editor.cellsVersion]).toEqual([true, version]);
  editor.undo();
  expect([editor.cellsVersion, editor.canUndo, changes.at(-1).cells]).toEqual([0, false, changes[0].cells]);
});

test('tiles move, copy and turn with the selection, and come back from under it', () => {
  const editor = editorOf('.... .... S..G');
  drag(editor, 'brush', via('0,0'), { tile: RIGHT });
  drag(editor, 'brush', via('2,0'), { tile: KEY });
  drag(editor, 'select', via('0,0 1,1'));
  drag(editor, 'select', via('0,0 2,0'));
  expect(tilesOf(editor)).toBe('2,0R');
  drag(editor, 'select', via('2,0 0,0'));
  rotateSelection(editor);
  expect(tilesOf(editor)).toBe('1,0D 2,0a');
  paste(editor, copySelection(editor), [2, 0]);
  expect(tilesOf(editor)).toBe('1,0D 3,0D');
  deleteSelection(editor);
  editor.resize(3, 4, [1, 1]);
  expect(tilesOf(editor)).toBe('2,1D');
});

test('turning or mirroring the whole map leaves its cheapest cost as it was', () => {
  const turns = [
    rotateSelection,
    (editor) => flipSelection(editor, 'horizontal'),
    (editor) => flipSelection(editor, 'vertical'),
  ];
  fc.assert(
    fc.property(
      // A marker whose walker does not fit stays on its own cell, where it may then fit.
      anyRuledMap.filter(
        (map) =>
          !map.rules.unitSize || [map.start, ...map.goals].every((at) => new StepRules(map).weightAt(at) !== WALL),
      ),
      fc.constantFrom(...turns),
      (map, turn) => {
        const editor = new Editor(structuredClone(map), null, () => {});
        turn(editor);
        expect(referenceCost(editor.map).toFixed(6)).toBe(referenceCost(map).toFixed(6));
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

test('after any edits the tiles are valid, and undo and redo bring back each end', () => {
  const point = fc.tuple(fc.integer({ min: -1, max: 5 }), fc.integer({ min: -1, max: 5 }));
  const tools = fc.constantFrom('brush', 'eraser', 'line', 'filled-rectangle', 'fill', 'select', 'select');
  const settings = fc.constantFrom({}, { tile: RIGHT }, { tile: KEY }, { value: 3 }, { erase: true });
  const edit = fc.oneof(
    {
      weight: 3,
      arbitrary: fc
        .tuple(tools, fc.array(point, { minLength: 1, maxLength: 3 }), settings)
        .map((args) => (editor) => drag(editor, ...args)),
    },
    fc.constantFrom(
      rotateSelection,
      deleteSelection,
      (editor) => editor.resize(4, 3, [-1, 1]),
      (editor) => paste(editor, editor.map, [1, 1]),
    ),
  );
  fc.assert(
    fc.property(anyRuledMap, fc.array(edit, { maxLength: 10 }), (map, edits) => {
      const editor = new Editor(structuredClone(map), null, () => {});
      for (const apply of edits) {
        apply(editor);
        assertTiles(editor.map);
      }
      const last = structuredClone(editor.map);
      hold(editor, 'line', via('0,0 3,1'), { tile: KEY }).cancel();
      while (editor.canUndo) editor.undo();
      expect(editor.map).toStrictEqual(map);
      while (editor.canRedo) editor.redo();
      expect(editor.map).toStrictEqual(last);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('an edit past a limit is refused with its reason, and changes nothing', () => {
  const editor = new Editor(createMap(400, 400), null, () => {});
  const reasons = [];
  editor.onRefusal = ({ code }) => reasons.push(code);
  drag(editor, 'fill', via('0,0'), { tile: RIGHT });
  expect(editor.canUndo).toBe(false);
  for (const [x, label] of [...'abcdefghijklmnopqrstuvwxyz0'].entries())
    drag(editor, 'brush', [[x, 0]], { tile: { kind: 'key', label } });
  paste(editor, { ...createMap(1, 1), tiles: [{ at: [0, 0], kind: 'key', label: '1' }] }, [5, 5]);
  expect([editor.map.tiles.length, reasons]).toEqual([
    26,
    ['rules.noRoomForTiles', 'rules.tooManyKeys', 'rules.tooManyKeys'],
  ]);
});
