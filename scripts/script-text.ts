import { resolve } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vite';

const SUFFIX = '?script-text';

/** `import text from './file.ts?script-text'` gives the file and all it imports as one classic script. */
export const scriptText: Plugin = {
  name: 'script-text',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith(SUFFIX)) return null;
    const entryPoints = [id.slice(0, -SUFFIX.length)];
    const options = { bundle: true, format: 'iife', target: 'es2023', minify: true } as const;
    const { outputFiles, metafile } = await build({ ...options, entryPoints, write: false, metafile: true });
    for (const file of Object.keys(metafile.inputs)) this.addWatchFile(resolve(file));
    return `export default ${JSON.stringify(outputFiles[0].text)}`;
  },
};
