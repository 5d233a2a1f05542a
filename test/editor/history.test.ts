import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crop, sameCells, stamp } from '../../src/editor/cell-grid.ts';
import { Editor } from '../../src/editor/editor.ts';
import { deleteSelection, flipSelection, paste, rotateSelection, selectAll } from '../../src/editor/selection.ts';
import { TOOLS } from '../../src/editor/tools.ts';
import { generate } from '../../src/generate/generate.ts';
import { FLOOR, WALL } from '../../src/grid/map.ts';
import { isOpen } from '../../src/grid/moves.ts';
import { hold } from './fixtures.ts';

const drag = (tool) => (editor, a, b, value, ending) => {
  const gesture = hold(editor, tool, [a, [b[1], b[0]], [a[0], b[1]], b], { value, size: 2, erase: value === FLOOR });
  gesture?.[ending]();
};
const ACTIONS = [
  ...[...Object.keys(TOOLS), 'select', 'select'].map(drag),
  deleteSelection,
  rotateSelection,
  selectAll,
  (editor) => flipSelection(editor, 'vertical'),
  (editor) => flipSelection(editor, 'horizontal'),
  (editor) => editor.undo(),
  (editor) => editor.redo(),
  (editor) => editor.clear(),
  (editor, a, b) => editor.resize(Math.abs(a[0]) + 1, Math.abs(a[1]) + 1, b),
  (editor, a, _, value) => paste(editor, { width: 3, height: 4, cells: new Uint16Array(12).fill(value) }, a),
];

function runsOn({ width, height }) {
  const point = fc.tuple(fc.integer({ min: -2, max: width + 1 }), fc.integer({ min: -2, max: height + 1 }));
  const values = fc.constantFrom(WALL, 0, FLOOR, 5);
  const step = fc.tuple(fc.constantFrom(...ACTIONS), point, point, values, fc.constantFrom('end', 'end', 'cancel'));
  return fc.array(step, { maxLength: 30, size: 'max' });
}

/** The wide map spans several blocks of history each way. */
const MAPS = [
  { width: 12, height: 10, numRuns: 500 },
  { width: 290, height: 37, numRuns: 60 },
];
const stateOf = ({ map, cellsVersion }) => JSON.stringify([{ ...map, cells: map.cells.join() }, cellsVersion]);

test.each(MAPS)(
  'any edits at width $width keep markers on open cells, and undo and redo to the same bytes',
  ({ numRuns, ...size }) => {
    const holds = (steps) => {
      const editor = new Editor(generate('scatter', { ...size, seed: 1 }), null, () => {});
      const first = stateOf(editor);
      for (const [act, ...values] of steps) {
        act(editor, ...values);
        expect([editor.map.start, ...editor.map.goals].every((marker) => isOpen(editor.map, marker))).toBe(true);
      }
      const last = stateOf(editor);
      let undone = 0;
      for (; editor.canUndo; undone++) editor.undo();
      expect(stateOf(editor)).toBe(first);
      for (; undone > 0; undone--) editor.redo();
      expect(stateOf(editor)).toBe(last);
    };
    fc.assert(fc.property(runsOn(size), holds), { seed: 1, numRuns });
  },
);

test.each(MAPS)(
  'a copy at width $width that follows only the announced changes stays equal to the map',
  ({ numRuns, ...size }) => {
    const holds = (steps) => {
      const map = generate('scatter', { ...size, seed: 1 });
      let copy = structuredClone(map);
      const editor = new Editor(map, null, ({ cells, replaced, markers }) => {
        const { start, goals } = editor.map;
        if (replaced) copy = structuredClone(editor.map);
        if (markers) Object.assign(copy, { start, goals });
        if (cells) stamp(copy, crop(editor.map, cells), [cells.x, cells.y]);
        compare();
      });
      const compare = () => {
        expect(sameCells(copy, editor.map)).toBe(true);
        expect(`${copy.start} ${copy.goals}`).toBe(`${editor.map.start} ${editor.map.goals}`);
      };
      for (const [act, ...values] of steps) {
        act(editor, ...values);
        compare();
      }
    };
    fc.assert(fc.property(runsOn(size), holds), { seed: 2, numRuns });
  },
);
