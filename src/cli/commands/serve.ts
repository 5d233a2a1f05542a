import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inspectSource, writeDocument } from '../../index.ts';
import { documentFor, loadMap, readBytes } from '../input.ts';
import { type Command, DEFAULT_PORT, MAP_OPTIONS, numberOf, Refusal, readOptionsOf } from '../options.ts';
import { print, tell } from '../terminal.ts';

/** Relative to the built command's folder, dist/node. */
const PAGE_FOLDER = '../page';

export const serveCommand: Command = {
  operands: ['[FILE]'],
  about: 'serve the playground on this machine and open it, with FILE loaded',
  options: ['port', 'no-open', ...MAP_OPTIONS],
  examples: ['meiro', 'meiro maze.txt --port 8080'],
  async run([file], values): Promise<number> {
    if (file !== undefined && file !== '-' && !existsSync(file))
      throw new Refusal(`"${file}" is neither a command nor a file. See meiro --help.`);
    const given = MAP_OPTIONS.filter((name) => values[name] !== undefined);
    if (given.length > 0 && file === undefined) throw new Refusal(`--${given[0]} needs a FILE.`);
    // The page reads a file itself, so that it can ask about it. With rules or markers it is handed the map they make.
    const options = readOptionsOf(values);
    const mapOption = given.find((name) => !(name in options));
    // A bad option is refused here, where it was typed.
    inspectSource('', options);
    const read = async (name: string): Promise<Uint8Array> =>
      mapOption ? Buffer.from(writeDocument(documentFor(name, await loadMap(name, values, false)))) : readBytes(name);
    const bytes = file === undefined ? undefined : await read(file);
    const folder = fileURLToPath(new URL(PAGE_FOLDER, import.meta.url));
    if (!existsSync(folder)) throw new Refusal('The page has not been built. Run npm run build.');
    // A file is read afresh for each request, so reloading the page shows its latest contents. A pipe cannot be.
    const readFile =
      bytes && (async (): Promise<Uint8Array> => (file !== '-' && statSync(file).isFile() ? read(file) : bytes));
    const { serve } = await import('../server.ts');
    const address = await serve(folder, numberOf('port', values.port ?? String(DEFAULT_PORT)), readFile);
    if (bytes) address.searchParams.set('file', file === '-' ? 'map' : basename(file));
    for (const [name, value] of Object.entries(mapOption ? {} : options)) {
      if (value !== undefined)
        address.searchParams.set(name, name === 'legend' ? JSON.stringify(value) : String(value));
    }
    await print(`${address}\n`);
    tell('Serving the playground. Press Ctrl+C to stop.');
    if (!values['no-open']) {
      const { default: open } = await import('open');
      const complain = (): void => tell('Could not open a browser. Open the address above yourself.');
      await open(address.href).then((browser) => browser.on('error', complain), complain);
    }
    return 0;
  },
};
