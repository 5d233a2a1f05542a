import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Editor } from '../../src/editor/editor.ts';
import { deleteSelection, flipSelection, paste, rotateSelection } from '../../src/editor/selection.ts';
import { TOOLS } from '../../src/editor/tools.ts';
import { generate } from '../../src/generate/generate.ts';
import { WALL } from '../../src/grid/map.ts';
import { isOpen } from '../../src/grid/moves.ts';

const point = fc.tuple(fc.integer({ min: -2, max: 13 }), fc.integer({ min: -2, max: 13 }));
const drag = (tool) => (editor, a, b, value) => {
  const gesture = TOOLS[tool].begin(editor, a, { value, size: 2, erase: false, pick() {} });
  gesture?.move([b[1], b[0]]);
  gesture?.move(b);
  gesture?.end();
};
const ACTIONS = [
  ...[...Object.keys(TOOLS), 'select', 'select'].map(drag),
  deleteSelection,
  rotateSelection,
  (editor) => flipSelection(editor, 'vertical'),
  (editor) => editor.undo(),
  (editor, a, b) => editor.resize(a[0] * 5 + 11, a[1] + 3, b),
  (editor, a, _, value) => paste(editor, { width: 3, height: 4, cells: new Uint16Array(12).fill(value) }, a),
];
const step = fc.tuple(fc.constantFrom(...ACTIONS), point, point, fc.constantFrom(WALL, 0, 5));
const stateOf = ({ map, cellsVersion }) => JSON.stringify([{ ...map, cells: map.cells.join() }, cellsVersion]);

test('any run of edits keeps markers on open cells, and undoes and redoes to the same bytes', () => {
  const holds = (steps) => {
    const editor = new Editor(generate('scatter', { width: 12, height: 10, seed: 1 }), null, () => {});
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
  fc.assert(fc.property(fc.array(step, { maxLength: 30, size: 'max' }), holds), { seed: 1, numRuns: 500 });
});
