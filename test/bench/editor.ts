import { createMap, generate, WALL } from 'meiro';
import { BUILDS } from './builds.ts';
import { bestOf, printHeading, printRow, type Round, shown, sidesOr } from './race.ts';

const SIDES = sidesOr([64, 640, 2048, 4096]);
const WARMING_SIDE = 256;

/** By editor: the tools and commands of the build that it came from. */
const partsOf = new WeakMap();

const copyOf = (map) => ({ ...map, cells: map.cells.slice() });
const press = (editor, tool, at, value = 7) =>
  partsOf.get(editor).TOOLS[tool].begin(editor, at, { value, size: 3, erase: false, pick() {} });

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
  rotate: [(editor) => () => partsOf.get(editor).rotateSelection(editor)],
  'flip across': [(editor) => () => partsOf.get(editor).flipSelection(editor, 'horizontal')],
  'flip down': [(editor) => () => partsOf.get(editor).flipSelection(editor, 'vertical')],
  resize: [(editor, side) => () => editor.resize(side - 1, side, [1, 1])],
  replace: [
    (editor) => {
      const map = copyOf(editor.map);
      return () => editor.replace(map, 'another');
    },
  ],
  'select all, move': [
    (editor) => () => {
      partsOf.get(editor).selectAll(editor);
      drag(editor, 'select', [5, 5], [9, 8]);
    },
  ],
  'move it further': [
    (editor) => {
      partsOf.get(editor).selectAll(editor);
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

function roundOf(parts, prepare, map): Round {
  return () => {
    const editor = new parts.Editor(copyOf(map), null, () => {});
    partsOf.set(editor, parts);
    const work = prepare(editor, map.width);
    const startedMs = performance.now();
    work();
    return performance.now() - startedMs;
  };
}

function mapsAt(side: number) {
  const order = { width: side, height: side, seed: 1 };
  return {
    scattered: generate('scatter', order),
    sparse: generate('scatter', { ...order, density: 0.1 }),
    maze: generate('backtracker', order),
    open: createMap(side, side),
  };
}

export async function run(): Promise<void> {
  const builds = await Promise.all(
    BUILDS.map(async ({ load }) => {
      const modules = await Promise.all(['editor', 'selection', 'tools'].map((name) => load(`src/editor/${name}.ts`)));
      return Object.assign({}, ...modules);
    }),
  );
  const maps = new Map([WARMING_SIDE, ...SIDES].map((side) => [side, mapsAt(side)]));
  const timesOf = ([prepare, map = 'scattered'], side: number, totalMs: number): number[] =>
    bestOf(
      builds.map((parts) => roundOf(parts, prepare, maps.get(side)[map])),
      totalMs,
    );
  for (const job of Object.values(JOBS)) timesOf(job, WARMING_SIDE, 0);
  printHeading('ms', SIDES);
  for (const [name, job] of Object.entries(JOBS)) printRow(name, SIDES, (side) => shown(timesOf(job, side, 100)));
}
