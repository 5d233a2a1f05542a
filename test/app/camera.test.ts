import fc from 'fast-check';
import { expect, test } from 'vitest';
import { draggedBounds, edgesAt } from '../../src/app/modes/edges.ts';
import { Camera } from '../../src/app/state/camera.ts';

const PANE = { width: 500, height: 400 };
const side = fc.integer({ min: 1, max: 4096 });

function cameraOn(width, height) {
  const camera = new Camera();
  camera.setPane(PANE, 1);
  camera.setMap({ width, height });
  return camera;
}

test('a fitted map lies wholly in the pane', () => {
  const check = (width, height) => {
    const { scale, left, top } = cameraOn(width, height).view.value;
    return left > 0 && top > 0 && left + width * scale < PANE.width && top + height * scale < PANE.height;
  };
  fc.assert(fc.property(side, side, check), { seed: 1 });
});

test('zooming keeps the point under the pointer', () => {
  const camera = cameraOn(100, 80);
  const before = camera.toMap([120, 300]);
  camera.zoomBy(3.7, [120, 300]);
  expect(camera.toMap([120, 300])).toEqual(before.map((cells) => expect.closeTo(cells)));
});

test('the map cannot be panned out of sight, and any cell can be revealed', () => {
  const camera = cameraOn(100, 80);
  camera.zoomBy(8);
  camera.panBy(1e6, 1e6);
  expect(camera.view.value.left).toBeLessThan(PANE.width);
  camera.reveal([99, 79]);
  expect(camera.toMap([PANE.width, PANE.height])).toEqual([expect.closeTo(100), expect.closeTo(80)]);
});

test('dragging the top left corner keeps the far corner in place', () => {
  const map = { width: 10, height: 8 };
  expect(edgesAt(map, [5, 4], 0.3)).toBeNull();
  expect(draggedBounds(map, edgesAt(map, [-0.2, -0.1], 0.3), [-2.2, 50])).toEqual({
    x: -2,
    y: 7,
    width: 12,
    height: 1,
  });
});
