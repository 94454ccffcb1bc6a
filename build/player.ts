import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import vue from '@vitejs/plugin-vue';
import { build, type Plugin, type Rolldown } from 'vite';
import { thirdPartyNotices } from './notices';

/** One script, and its styles. The desktop's video encoder is left out, since a page exports nothing. */
async function bundle(input: string, plugins: Plugin[]): Promise<{ script: string; style: string }> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [vue(), ...plugins],
    build: {
      write: false,
      cssCodeSplit: false,
      modulePreload: false,
      chunkSizeWarningLimit: 4000,
      rolldownOptions: {
        input,
        external: ['mediabunny'],
        output: { format: 'iife' },
        transform: { define: { 'import.meta': '{}' } },
      },
    },
  })) as Rolldown.RolldownOutput;
  const style = output.flatMap((part) =>
    part.type === 'asset' && part.fileName.endsWith('.css') ? String(part.source) : [],
  );
  return { script: output[0].code, style: style.join('') };
}

/** Builds what a shared page carries, after the renderer: `loader.js`, and the compressed `player.js.gz` with its licences. */
export function sharedPagePlayer(root: string, folder: string): Plugin {
  return {
    name: 'shared-page-player',
    async closeBundle() {
      const notices = join(folder, 'NOTICES.txt');
      const [loader, player] = await Promise.all([
        bundle(join(root, 'renderer/page/loader.ts'), []),
        bundle(join(root, 'renderer/page/main.ts'), [thirdPartyNotices(root, notices)]),
      ]);
      const licences = `/*\n${readFileSync(notices, 'utf8').replaceAll('*/', '* /')}*/`;
      const styling = `document.head.append(Object.assign(document.createElement('style'),{id:'player-style',textContent:${JSON.stringify(player.style)}}));`;
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, 'loader.js'), loader.script);
      writeFileSync(join(folder, 'player.js.gz'), gzipSync(`${licences}\n${styling}\n${player.script}`));
    },
  };
}
