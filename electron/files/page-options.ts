import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { PageScenery } from '#shared/exports/page/content';
import type { PageOptions } from '#shared/exports/subject';
import type { PageChoices } from '#shared/ipc/exports';
import { PLAYER } from '../locations';

function readPlayer(): PageOptions['player'] {
  const loader = readFileSync(join(PLAYER, 'loader.js'), 'utf8');
  const loaderHash = `sha256-${createHash('sha256').update(loader).digest('base64')}`;
  return { loader, loaderHash, script: readFileSync(join(PLAYER, 'player.js.gz')) };
}

export const pageOptions = ({ withPlayer, pictures, ...choices }: PageChoices, scenery: PageScenery): PageOptions => ({
  ...choices,
  scenery,
  pictures: new Map(pictures),
  player: withPlayer ? readPlayer() : null,
  compress: (bytes) => gzipSync(bytes),
});
