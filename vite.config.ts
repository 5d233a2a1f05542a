import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { leanPixi } from './scripts/lean-pixi.ts';
import { scriptText } from './scripts/script-text.ts';

const page: ViteUserConfig = {
  base: './',
  publicDir: 'assets/public',
  plugins: [
    leanPixi(),
    scriptText,
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Meiro',
        short_name: 'Meiro',
        description: 'A playground for shortest paths on tile maps',
        theme_color: '#ffffff',
        icons: [192, 512].map((side) => ({ src: `icon-${side}.png`, sizes: `${side}x${side}`, type: 'image/png' })),
      },
      strategies: 'injectManifest',
      srcDir: 'src/browser',
      filename: 'sw.ts',
      injectManifest: { globPatterns: ['**/*.{html,js,css,woff2,svg}'], rollupFormat: 'iife' },
    }),
  ],
  // Finding the worker's packages only on first use would reload the page in the middle of an export.
  optimizeDeps: { entries: ['index.html', 'src/browser/worker.ts'] },
  worker: { format: 'es' },
  build: { outDir: 'dist/page', chunkSizeWarningLimit: 700, license: { fileName: 'licenses.md' } },
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
};

export default defineConfig(page);
