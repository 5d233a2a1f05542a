import { createSolver, writeTrace } from '../../index.ts';
import { loadMap } from '../input.ts';
import { type Command, MAP_OPTIONS, searchOf, TUNING_OPTIONS } from '../options.ts';
import { print } from '../terminal.ts';
import { noteUnusedTuning } from '../tuning.ts';

export const traceCommand: Command = {
  operands: ['FILE|-'],
  about: 'print the operations, one a line: kind, x, y, cost',
  options: ['algorithm', ...TUNING_OPTIONS, ...MAP_OPTIONS, 'csv'],
  examples: ['meiro trace table.csv --algorithm queue-relax'],
  async run([file], values): Promise<number> {
    const { map } = await loadMap(file, values);
    const solver = createSolver(map, searchOf(values));
    noteUnusedTuning([searchOf(values)]);
    for (const chunk of writeTrace(solver.operations(), values.csv ? 'csv' : 'text')) if (!(await print(chunk))) break;
    return solver.cost() < Infinity ? 0 : 1;
  },
};
