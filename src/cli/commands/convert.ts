import { existsSync } from 'node:fs';
import { about, documentFor, loadMap } from '../input.ts';
import { type Command, MAP_OPTIONS, Refusal } from '../options.ts';
import { formatFor, plainestFormat, render } from '../output.ts';
import { print } from '../terminal.ts';
import { writeWhole } from '../write-whole.ts';

export const convertCommand: Command = {
  operands: ['IN', 'OUT'],
  about: "write the map in the format of OUT's extension",
  options: [...MAP_OPTIONS, 'format', 'lossy', 'force'],
  examples: ['meiro convert maze.txt maze.meiro.json', 'meiro convert maze.txt - --format csv'],
  async run([input, output], values): Promise<number> {
    const format = values.format ?? (output === '-' ? undefined : formatFor(output));
    if (output !== '-' && !values.force && existsSync(output))
      throw new Refusal(`${output} already exists. Give --force to overwrite it.`);
    const document = documentFor(input, await loadMap(input, values, false));
    const content = render(document, format ?? plainestFormat(document), values.lossy);
    if (output !== '-') await about(output, () => writeWhole(output, content));
    await print(output === '-' ? content : '');
    return 0;
  },
};
