import * as v from 'valibot';
import type { Message } from '../../base/message.ts';
import type { GridMap } from '../../grid/map.ts';
import { IMPROVE } from '../../search/core/operations.ts';
import { STRESS_MESSAGES, stressMessage } from '../../stress/messages.ts';
import type { Outcome } from './sandbox.ts';

const point = v.pipe(v.strictTuple([v.number(), v.number()]), v.readonly());

/** Made anew from its values, which shows that they fit it. */
function rebuilt(code: string, values: unknown[]): Message {
  const row = code.slice('stress.'.length) as 'flooded';
  if (!Object.hasOwn(STRESS_MESSAGES, row)) throw new TypeError(code);
  return stressMessage(row, ...(values as []));
}

const message = v.pipe(
  v.object({ code: v.string(), values: v.array(v.union([v.number(), v.pipe(v.string(), v.maxLength(1000)), point])) }),
  v.transform(({ code, values }) => rebuilt(code, values)),
);
const fault = v.object({
  message,
  line: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  at: v.optional(point),
});

/** A plain loop, as a recording may hold millions. NaN lies in no range. */
function allWithin(list: ArrayLike<number>, least: number, most = Number.MAX_VALUE): boolean {
  for (let index = 0; index < list.length; index++) if (!(list[index] >= least && list[index] <= most)) return false;
  return true;
}

const numbers = v.pipe(
  v.instance(Float64Array),
  v.check((list) => allWithin(list, -Number.MAX_VALUE)),
);

/** The code shares the sandbox with what reports on it, so a report is trusted no more than the code. */
export function checkedOutcome(reply: unknown, map: GridMap): Outcome {
  const cells = v.pipe(
    v.instance(Int32Array),
    v.check((list) => allWithin(list, 0, map.cells.length - 1)),
  );
  const codes = v.pipe(
    v.instance(Uint8Array),
    v.check((list) => allWithin(list, 0, IMPROVE)),
  );
  const recording = v.pipe(
    v.object({ codes, cells, costs: numbers, path: cells, pathCosts: numbers }),
    v.check((all) => all.cells.length === all.codes.length && all.costs.length === all.codes.length),
    v.check((all) => all.path.length === all.pathCosts.length),
  );
  const estimates = v.pipe(
    numbers,
    v.check((list) => list.length === map.cells.length && allWithin(list, 0)),
  );
  const outcome = v.variant('kind', [
    v.object({ kind: v.literal('failed'), fault }),
    v.object({ kind: v.literal('search'), recording, states: numbers, fault: v.nullable(fault) }),
    v.object({ kind: v.literal('heuristic'), estimates, tooHigh: cells, message }),
  ]);
  try {
    return v.parse(outcome, reply);
  } catch {
    return { kind: 'failed', fault: { message: stressMessage('garbled') } };
  }
}
