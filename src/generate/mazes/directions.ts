import type { Random } from '../random.ts';

/** A bit for each direction in which the room's neighbour is in `state`. */
export function directionsTo(state: number, states: Uint8Array, room: number, roomSteps: Int32Array): number {
  return (
    Number(states[room + 1] === state) |
    (Number(states[room + roomSteps[1]] === state) << 1) |
    (Number(states[room - 1] === state) << 2) |
    (Number(states[room + roomSteps[3]] === state) << 3)
  );
}

/** One of the directions whose bit is set, each as likely. At least one must be. */
export function chooseDirection(directions: number, random: Random): number {
  const count = (directions & 1) + ((directions >> 1) & 1) + ((directions >> 2) & 1) + (directions >> 3);
  let left = directions;
  if (count > 1) for (let skipped = random.below(count); skipped > 0; skipped--) left &= left - 1;
  return 31 - Math.clz32(left & -left);
}
