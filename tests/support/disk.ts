import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './files';

/** A disk of 8 MB for one test. It needs root on Linux; elsewhere the test is skipped. */
export function smallDisk({ skip, onTestFinished }) {
  const folder = scratchFolder();
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=8m', 'hotwash', folder]).status !== 0) skip('cannot mount a disk');
  onTestFinished(() => spawnSync('umount', ['-l', folder]));
  const ballast = join(folder, 'ballast');
  const room = join(folder, 'room');
  return {
    folder,
    /** Leaves so many bytes free. */
    fill(free) {
      writeFileSync(room, Buffer.alloc(free));
      try {
        writeFileSync(ballast, Buffer.alloc(9e6));
      } catch {
        rmSync(room);
      }
    },
    empty: () => rmSync(ballast),
  };
}
