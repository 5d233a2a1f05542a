import { expect, it } from 'vitest';
import { entriesOf, KeyedQueue } from '../../src/search/queues/keyed-queue.ts';
import { diceOf } from './fixtures.ts';

it.each([false, true])('serves any keys in order, with newestFirst %s among ties', (newestFirst) => {
  const queue = new KeyedQueue();
  for (let seed = 0; seed < 60; seed++) {
    const dice = diceOf(`queue ${seed}`);
    const [spread, step] = [dice.pick([2, 20, 2000]), dice.pick([1, 1e-6, Math.SQRT2, 2 ** 20, 2 ** 40])];
    const model: [node: number, key: number][] = [];
    queue.clear(newestFirst);
    queue.fewKeys = seed % 2 === 0;
    for (let node = 0; node < 600; node++) {
      const key = (dice.below(spread) - 1) * step;
      queue.push(node, key);
      const place = model.findIndex((entry) => (newestFirst ? entry[1] >= key : entry[1] > key));
      model.splice(place < 0 ? model.length : place, 0, [node, key]);
      while (model.length > 0 && dice.random() < 0.4) expect(queue.pop()).toBe(model.shift()?.[0]);
    }
    expect([...entriesOf(queue)]).toEqual(model);
  }
});
