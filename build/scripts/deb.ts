// Makes dist/hotwash.deb from electron-builder's `dir` target, for machines that cannot download its own deb tools.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findElectron, SYSTEM_PACKAGES } from '../launcher/find-electron';
import { description, version } from '../../package.json';

const ROOT = 'dist/deb';
const TYPE = 'application/x-ysflight-replay';

const FILES: Record<string, string | Buffer> = {
  'DEBIAN/control': `Package: hotwash
Version: ${version}
Architecture: amd64
Maintainer: The Hotwash authors
Section: games
Depends: ${SYSTEM_PACKAGES.join(', ')}
Description: ${description}
`,
  // Chromium would add its own complaints, such as of a missing system bus, to the command's errors.
  'usr/bin/hotwash': '#!/bin/sh\nexec /opt/Hotwash/hotwash --log-level=3 "$@"\n',
  'usr/share/applications/hotwash.desktop': `[Desktop Entry]
Type=Application
Name=Hotwash
Comment=${description}
Exec=hotwash %F
Icon=hotwash
Categories=Game;
MimeType=${TYPE};
`,
  'usr/share/mime/packages/hotwash.xml': `<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="${TYPE}"><comment>YSFlight replay</comment><glob pattern="*.yfs"/><glob pattern="*.yfs.gz"/></mime-type>
</mime-info>
`,
  'usr/share/doc/hotwash/copyright': readFileSync('out/THIRD-PARTY-NOTICES.txt'),
  'usr/share/icons/hicolor/512x512/apps/hotwash.png': readFileSync('build/icons/icon.png'),
};

const run = (program: string, ...values: string[]): unknown => execFileSync(program, values, { stdio: 'inherit' });

const electron = dirname(findElectron(console.error));
const electronVersion = readFileSync(join(electron, 'version'), 'utf8').trim().replace(/^v/, '');
run(
  'electron-builder',
  '--config',
  'build/electron-builder.yml',
  '--linux',
  'dir',
  `-c.electronDist=${electron}`,
  `-c.electronVersion=${electronVersion}`,
);

rmSync(ROOT, { recursive: true, force: true });
for (const [name, content] of Object.entries(FILES)) {
  mkdirSync(dirname(join(ROOT, name)), { recursive: true });
  writeFileSync(join(ROOT, name), content, { mode: name.startsWith('usr/bin/') ? 0o755 : 0o644 });
}
mkdirSync(join(ROOT, 'opt'));
renameSync('dist/linux-unpacked', join(ROOT, 'opt/Hotwash'));
chmodSync(join(ROOT, 'opt/Hotwash'), 0o755);
// Chromium's sandbox needs this where user namespaces are off.
chmodSync(join(ROOT, 'opt/Hotwash/chrome-sandbox'), 0o4755);
run('dpkg-deb', '--root-owner-group', '-Zzstd', '-z3', '--build', ROOT, 'dist/hotwash.deb');
