import type { VNode } from 'preact';
import type { Report } from '../../app/code/judging.ts';
import { contains, type Point, pointOf } from '../../grid/map.ts';
import { useUi } from '../context.ts';

/** In CSS pixels: smaller cells are marked a block at a time. */
const SMALLEST_MARK = 6;

/** Over the user's pane: a flag on each cell where the heuristic is too high, and rings where a report points. */
export function Marks({ report: { at, instead, tooHigh = new Int32Array() } }: { report: Report }): VNode | null {
  const { camera, editing } = useUi();
  const { scale, left, top } = camera.view.value;
  const [viewport] = camera.layout.value.viewports;
  if (!viewport) return null;
  const block = Math.ceil(SMALLEST_MARK / scale);
  const side = block * scale * (block > 1 ? 0.8 : 0.42);
  const flags = new Set<string>();
  for (const cell of tooHigh) {
    const [column, row] = pointOf(editing.map, cell).map((value) => value - (value % block));
    const [x, y] = [left + (column + block) * scale, top + row * scale];
    if (x > 0 && y > -side && x - side < viewport.width && y < viewport.height)
      flags.add(`M${x} ${y}v${side}l${-side} ${-side}z`);
  }
  const ring = (point: Point | undefined, kind: string): VNode | false => {
    if (!point || !contains(editing.map, point)) return false;
    const size = Math.max(scale, 14);
    const [x, y] = [left + (point[0] + 0.5) * scale - size / 2, top + (point[1] + 0.5) * scale - size / 2];
    return (
      <rect class={kind} x={x} y={y} width={size} height={size} rx={size / 4} stroke-width={Math.min(4, size / 7)} />
    );
  };
  return (
    <svg class="code-marks" width={viewport.width} height={viewport.height} aria-hidden="true">
      <path d={[...flags].join('')} />
      {ring(instead, 'instead')}
      {ring(at, 'at')}
    </svg>
  );
}
