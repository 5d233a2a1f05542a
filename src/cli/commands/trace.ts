import { createSolver, type Operation, writeTrace } from '../../index.ts';
import { loadMap } from '../input.ts';
import { type Command, MAP_OPTIONS, searchOf, TUNING_OPTIONS } from '../options.ts';
import { print } from '../terminal.ts';

export const traceCommand: Command = {
  operands: ['FILE|-'],
  about: 'print the operations, one a line: kind, x, y, cost',
  options: ['algorithm', ...TUNING_OPTIONS, ...MAP_OPTIONS, 'csv'],
  examples: ['meiro trace table.csv --algorithm queue-relax'],
  async run([file], values): Promise<number> {
    const { map } = await loadMap(file, values);
    let found = false;
    function* operations(): Generator<Operation> {
      for (const operation of createSolver(map, searchOf(values)).operations()) {
        found = operation.kind === 'path';
        yield operation;
      }
    }
    for (const chunk of writeTrace(operations(), values.csv ? 'csv' : 'text')) await print(chunk);
    return found ? 0 : 1;
  },
};
