import { expect, test } from 'vitest';
import { Clock } from '../../src/playback/clock.ts';

function ticksIn(seconds, framesPerSecond, ticksPerSecond) {
  const clock = new Clock();
  let ticks = 0;
  for (let frame = 0; frame <= seconds * framesPerSecond; frame++)
    ticks += clock.ticksDue((frame * 1000) / framesPerSecond, ticksPerSecond);
  return ticks;
}

test.each([1, 7, 60, 5_000_000])('%i ticks a second is the same at any frame rate', (speed) => {
  for (const frameRate of [4, 30, 60, 144])
    expect(Math.abs(ticksIn(10, frameRate, speed) - (10 * speed + 1))).toBeLessThanOrEqual(1);
});

test('time spent hidden earns no burst', () => {
  const clock = new Clock();
  clock.ticksDue(0, 1000);
  expect(clock.ticksDue(60_000, 1000)).toBe(1);
  clock.reset();
  expect(clock.ticksDue(60_400, 1000)).toBe(1);
});
