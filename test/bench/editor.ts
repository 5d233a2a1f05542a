import { Editor } from '../../src/editor/editor.ts';
import { flipSelection, rotateSelection, selectAll } from '../../src/editor/selection.ts';
import { TOOLS } from '../../src/editor/tools.ts';
import { generate } from '../../src/generate/generate.ts';
import { createMap, WALL } from '../../src/grid/map.ts';

const SIDES = [64, 640, 2048, 4096];
const ROUNDS = 5;

const copyOf = (map) => ({ ...map, cells: map.cells.slice() });
const press = (editor, tool, at, value = 7) =>
  TOOLS[tool].begin(editor, at, { value, size: 3, erase: false, pick() {} });

function drag(editor, tool, from, to, value = 7) {
  const gesture = press(editor, tool, from, value);
  gesture.move(to);
  gesture.end();
}

/** One more move of a drag that already spans the map. */
const preview = (tool) => (editor, side) => {
  const gesture = press(editor, tool, [2, 2], WALL);
  gesture.move([side - 3, side - 3]);
  return () => gesture.move([side - 4, side - 2]);
};

function fill(editor, side) {
  const cell = editor.map.cells.indexOf(1, 5 * side + 5);
  return () => press(editor, 'fill', [cell % side, Math.floor(cell / side)]).end();
}

/** Each job prepares an editor and returns the work to time. It runs on scattered walls unless it names a map. */
const JOBS = {
  '1,000 strokes': [
    (editor) => () => Array.from({ length: 1000 }, (_, i) => drag(editor, 'brush', [5, 5], [60, 40], i % 2)),
  ],
  'fill, 10% walls': [fill, 'sparse'],
  'fill, 28% walls': [fill],
  'fill, maze': [fill, 'maze'],
  'fill, open': [fill, 'open'],
  rotate: [(editor) => () => rotateSelection(editor)],
  'flip across': [(editor) => () => flipSelection(editor, 'horizontal')],
  'flip down': [(editor) => () => flipSelection(editor, 'vertical')],
  resize: [(editor, side) => () => editor.resize(side - 1, side, [1, 1])],
  replace: [
    (editor) => {
      const map = copyOf(editor.map);
      return () => editor.replace(map, 'another');
    },
  ],
  'select all, move': [
    (editor) => () => {
      selectAll(editor);
      drag(editor, 'select', [5, 5], [9, 8]);
    },
  ],
  'move it further': [
    (editor) => {
      selectAll(editor);
      const gesture = press(editor, 'select', [5, 5]);
      gesture.move([9, 8]);
      return () => gesture.move([10, 8]);
    },
  ],
  clear: [(editor) => () => editor.clear()],
  'line preview': [preview('line')],
  'outline preview': [preview('rectangle')],
  'filled preview': [preview('filled-rectangle')],
  'undo a clear': [
    (editor) => {
      editor.clear();
      return () => editor.undo();
    },
  ],
};

function medianTime(prepare, map) {
  const times = Array.from({ length: ROUNDS }, () => {
    const work = prepare(new Editor(copyOf(map), null, () => {}), map.width);
    const started = performance.now();
    work();
    return performance.now() - started;
  });
  return +times.sort((a, b) => a - b)[ROUNDS >> 1].toFixed(2);
}

export async function run(): Promise<void> {
  const rows = {};
  // The first side only warms the code up.
  for (const side of [256, ...SIDES]) {
    const order = { width: side, height: side, seed: 1 };
    const maps = {
      scattered: generate('scatter', order),
      sparse: generate('scatter', { ...order, density: 0.1 }),
      maze: generate('backtracker', order),
      open: createMap(side, side),
    };
    for (const [name, [prepare, map = 'scattered']] of Object.entries(JOBS)) {
      const ms = medianTime(prepare, maps[map as string]);
      if (SIDES.includes(side)) rows[name] = { ...rows[name], [`ms at ${side}²`]: ms };
    }
  }
  console.table(rows);
}
