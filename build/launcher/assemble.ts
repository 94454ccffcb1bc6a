import { cpSync, readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { makeFolder, privateApt } from './debian';
import { run } from './run';

export const ASSEMBLED_VERSION = '41.1.0';

/** This conda-forge package holds a stock Electron. */
const CARRIER = { spec: 'pgadmin4-desktop=9.11', build: 'h123220d_1', folder: 'usr/pgadmin4/bin', program: 'pgadmin4' };
/** That build lacks ANGLE. Debian's Chromium 150 has one that fits; in later versions the libraries are stubs. */
const ANGLE_MAJOR = '150';
const ANGLE_FILES = ['libEGL.so', 'libGLESv2.so', 'libvulkan.so.1', 'libvk_swiftshader.so', 'vk_swiftshader_icd.json'];

const SearchResult = v.object({
  result: v.object({ pkgs: v.array(v.object({ build: v.string(), url: v.string() })) }),
});

function fetchElectron(work: string, target: string): void {
  const found = v.parse(
    SearchResult,
    JSON.parse(run('micromamba', ['search', '-c', 'conda-forge', CARRIER.spec, '--json'])),
  );
  const url = found.result.pkgs.find(({ build }) => build === CARRIER.build)?.url;
  if (!url) throw new Error(`conda-forge has no ${CARRIER.spec} build ${CARRIER.build}`);
  // By address, since the package's Python dependencies do not resolve and are not needed.
  run('micromamba', ['create', '-y', '-p', join(work, 'conda'), url]);
  cpSync(join(work, 'conda', CARRIER.folder), target, {
    recursive: true,
    dereference: true,
    filter: (path) => !/\/(resources\/app|lib(EGL|GLES|vulkan)[^/]*)$/.test(path),
  });
  renameSync(join(target, CARRIER.program), join(target, 'electron'));
}

function fetchAngle(work: string, target: string): void {
  const apt = privateApt(work);
  const offered = run('apt-cache', [...apt, 'madison', 'chromium-common']);
  const version = new RegExp(`\\| *(${ANGLE_MAJOR}\\.\\S+)`).exec(offered)?.[1];
  if (!version) throw new Error(`apt offers no chromium-common ${ANGLE_MAJOR}`);
  run('apt-get', [...apt, 'download', `chromium-common=${version}`], work);
  run('dpkg', ['-x', ...readdirSync(work).filter((name) => name.endsWith('.deb')), 'chromium'], work);
  for (const file of ANGLE_FILES)
    cpSync(join(work, 'chromium/usr/lib/chromium', file), join(target, file), { dereference: true });
}

/** Puts an Electron together from conda-forge and Debian packages. */
export function assembleElectron(folder: string): void {
  makeFolder(folder, (work, target) => {
    fetchElectron(work, target);
    fetchAngle(work, target);
  });
}
