// The library and the command. Their dependencies are built in, so that installing Meiro pulls in nothing.
import { chmodSync, writeFileSync } from 'node:fs';
import { defineConfig, type UserConfig } from 'vite';

const license = { fileName: 'licenses.md' };

/**
 * A file for each layer and for each dependency. A user's bundler can leave out whole files, even those that run code
 * as they load, and Node, which pays for every file, has few to open.
 */
function chunkOf(module: string): string | null {
  const dependency = /.*node_modules[\\/](?:@[^\\/]+[\\/])?([^\\/]+)/.exec(module)?.[1];
  return dependency ?? /.*[\\/]src[\\/](\w+)[\\/]/.exec(module)?.[1] ?? null;
}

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
      // In a hot loop, Node is slow to read a constant from another module, or one that has been made a `var`.
      optimization: { inlineConst: { mode: 'all' } },
      preserveEntrySignatures: 'allow-extension',
      output: {
        chunkFileNames: 'parts/[name].js',
        minifyInternalExports: false,
        topLevelVar: false,
        codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: chunkOf, debugName: 'parts' }] },
      },
    },
  },
  logLevel: 'warn',
};

const command: UserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  // Its build for Node loads worker threads, which nothing here uses.
  resolve: { alias: { fflate: 'fflate/browser' } },
  plugins: [
    {
      name: 'command',
      writeBundle(): void {
        // npm sets the run bit only when it links the command, and each build makes the file anew.
        chmodSync('dist/node/cli.js', 0o755);
        writeFileSync('dist/node/package.json', '{ "type": "commonjs" }\n');
      },
    },
  ],
  build: {
    ssr: true,
    outDir: 'dist/node',
    target: 'node20',
    // Reading its own code is most of what a short command does.
    minify: true,
    license,
    rolldownOptions: {
      input: { cli: 'src/cli/main.ts' },
      optimization: { inlineConst: { mode: 'all' } },
      // Keeps the entry a small file, which Node scans for exports if it was started with --import.
      preserveEntrySignatures: 'strict',
      // Node starts CommonJS sooner than modules: by about a tenth of a short command.
      output: {
        format: 'cjs',
        dynamicImportInCjs: false,
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        topLevelVar: false,
      },
    },
  },
};

export default defineConfig(({ mode }) => (mode === 'command' ? command : library));
