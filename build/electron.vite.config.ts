import { resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import { thirdPartyNotices } from './notices';
import { sharedPagePlayer } from './player';

const fromRoot = (path: string): string => resolve(import.meta.dirname, '..', path);

const notices = thirdPartyNotices(fromRoot(''), fromRoot('out/THIRD-PARTY-NOTICES.txt'));

export default defineConfig({
  main: {
    plugins: [notices],
    build: {
      // The window shares these bundles with the command line, and Electron's Node is the older of the two.
      target: 'node24',
      minify: true,
      outDir: fromRoot('out/main'),
      rolldownOptions: {
        input: {
          app: fromRoot('electron/app/main.ts'),
          cli: fromRoot('build/launcher/cli.ts'),
          'document-worker': fromRoot('electron/workers/document-worker.ts'),
          'logbook-worker': fromRoot('electron/workers/logbook-worker.ts'),
          'match-worker': fromRoot('electron/workers/match-worker.ts'),
          'run-worker': fromRoot('electron/workers/run-worker.ts'),
          'scenery-worker': fromRoot('electron/workers/scenery-worker.ts'),
        },
        // One flat folder: electron/locations.ts finds everything from there.
        output: {
          format: 'es',
          entryFileNames: '[name].js',
          chunkFileNames: '[name]-[hash].js',
          // Node takes about a millisecond for each module, and nearly every job needs these.
          codeSplitting: {
            groups: [{ name: 'replay', test: /shared[\\/](geometry|model|analysis|formats[\\/]yfs)[\\/]/ }],
          },
        },
      },
    },
  },
  preload: {
    plugins: [notices],
    build: {
      outDir: fromRoot('out/preload'),
      minify: true,
      // A sandboxed preload script must be one CommonJS file.
      rolldownOptions: {
        input: fromRoot('electron/preload.ts'),
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: fromRoot('renderer'),
    plugins: [vue(), notices, sharedPagePlayer(fromRoot(''), fromRoot('out/player'))],
    build: {
      outDir: fromRoot('out/renderer'),
      minify: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { input: fromRoot('renderer/index.html') },
    },
  },
});
