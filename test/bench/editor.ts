import { Editor } from '../../src/editor/editor.ts';
import { TOOLS } from '../../src/editor/tools.ts';
import { generate } from '../../src/generate/generate.ts';

function time(work) {
  const started = performance.now();
  work();
  return +(performance.now() - started).toFixed(1);
}

function measure(side) {
  const editor = new Editor(generate('scatter', { width: side, height: side, seed: 1, density: 0.1 }), null, () => {});
  const drag = (tool, value) => {
    const gesture = TOOLS[tool].begin(editor, [5, 5], { value, size: 3, erase: false, pick() {} });
    gesture.move([60, 40]);
    gesture.end();
  };
  const strokes = time(() => Array.from({ length: 1000 }, (_, i) => drag('brush', i % 2)));
  return { side, 'stroke µs': strokes, 'fill ms': time(() => drag('fill', 7)), 'undo ms': time(() => editor.undo()) };
}

export async function run(): Promise<void> {
  measure(256);
  console.table([64, 640, 2048, 4096].map(measure));
}
