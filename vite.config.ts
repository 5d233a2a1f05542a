import { defineConfig, type ViteUserConfig } from 'vitest/config';

/** The library and the command, with their few dependencies bundled so that installing Meiro pulls in nothing. */
const node: ViteUserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/node',
    target: 'node20',
    license: { fileName: 'licenses.md' },
    rolldownOptions: { input: { index: 'src/index.ts', cli: 'src/cli/main.ts' } },
  },
};

const page: ViteUserConfig = {
  base: './',
  publicDir: 'assets/public',
  worker: { format: 'es' },
  build: { outDir: 'dist/page', license: { fileName: 'licenses.md' } },
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
};

export default defineConfig(({ mode }) => (mode === 'node' ? node : page));
