import { ALGORITHMS, MAX_PANES, writeLink } from '../../index.ts';
import { documentFor, loadMap } from '../input.ts';
import { baseOf, type Command, MAP_OPTIONS, Refusal } from '../options.ts';
import { print } from '../terminal.ts';

export const linkCommand: Command = {
  operands: ['FILE'],
  about: 'print a share link',
  options: ['base', 'algorithms', ...MAP_OPTIONS],
  examples: ['meiro link maze.txt', 'meiro link maze.txt --algorithms bfs,astar --base https://example.org/meiro/'],
  async run([file], values): Promise<number> {
    const link = baseOf(values);
    const ids = values.algorithms?.split(',').map((id) => id.trim());
    if (ids && (ids.length > MAX_PANES || !ids.every((id) => Object.hasOwn(ALGORITHMS, id)))) {
      throw new Refusal(`--algorithms takes up to ${MAX_PANES} of ${Object.keys(ALGORITHMS).join(', ')}.`);
    }
    const document = documentFor(file, await loadMap(file, values, false));

    link.hash = writeLink({ ...document, panes: ids?.map((algorithm) => ({ algorithm })) ?? document.panes });
    await print(`${link}\n`);
    return 0;
  },
};
