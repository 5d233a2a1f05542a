// The library and the command. Their dependencies are built in, so that installing Meiro pulls in nothing.
import { chmodSync } from 'node:fs';
import { defineConfig, type UserConfig } from 'vite';

const license = { fileName: 'licenses.md' };

/** One file for each module, so that a user's bundler can leave out whole modules. */
const library: UserConfig = {
  publicDir: false,
  // Neither the `node` nor the `browser` build of a dependency, but the one that runs in both.
  resolve: { conditions: ['module'], mainFields: ['module'], alias: { papaparse: 'papaparse/papaparse.min.js' } },
  build: {
    outDir: 'dist/lib',
    target: 'es2023',
    minify: false,
    reportCompressedSize: false,
    license,
    lib: { entry: ['src/index.ts', 'src/core.ts'], formats: ['es'] },
    rolldownOptions: {
      // In Node, a constant read from another module is slow in a hot loop.
      optimization: { inlineConst: { mode: 'all' } },
      output: {
        preserveModules: true,
        preserveModulesRoot: 'src',
        entryFileNames: ({ name }) => `${name.replace(/^.*node_modules/, 'vendor')}.js`,
      },
    },
  },
  logLevel: 'warn',
};

const command: UserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  // npm sets the run bit only when it links the command, and each build makes the file anew.
  plugins: [{ name: 'executable', writeBundle: () => chmodSync('dist/node/cli.js', 0o755) }],
  build: {
    ssr: true,
    outDir: 'dist/node',
    target: 'node20',
    license,
    rolldownOptions: { input: { index: 'src/index.ts', cli: 'src/cli/main.ts' } },
  },
};

export default defineConfig(({ mode }) => (mode === 'command' ? command : library));
