import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Inputs } from '#shared/document/files';
import { isNotesName, isOtherArchiveName, isReplayName, isZipName } from '#shared/formats/endings';
import { causeOf, MessageError, withFileName } from '#shared/model/errors';
import { msg, type Message } from '#shared/model/message';
import { listZip, type ZippedFile } from './zip-reader';

/** A file on the disk, or in a zip, where its path goes on as if the zip were a folder. */
export interface Input {
  path: string;
  zipped?: ZippedFile;
}

export interface ListOptions {
  /** Whether to look into a folder's own folders too. */
  recursive?: boolean;
  encoding?: string;
  /** How a failure names its file; by default, as given. */
  nameOf?: (path: string) => string;
}

/** The file itself, or the zip that holds it. */
export const onDisk = ({ path, zipped }: Input): string => zipped?.zip ?? path;

const isArchiveName = (name: string): boolean => isZipName(name) || isOtherArchiveName(name);

/** macOS leaves a `._` twin of each file in zips and on other systems' disks. */
const isWanted = (name: string): boolean =>
  !basename(name).startsWith('._') && (isReplayName(name) || isNotesName(name) || isArchiveName(name));

/** The replays and notes among the files named, and in the folders and zips named. One file of a zip brings that zip's notes. */
export async function listInputs(
  paths: string[],
  { recursive, encoding, nameOf = (path) => path }: ListOptions = {},
): Promise<Inputs<Input>> {
  const inputs: Inputs<Input> = { replays: [], notes: [], leftOut: [] };
  const seen = new Set<string>();
  const leaveOut = (file: string, reason: Message): void => void inputs.leftOut.push({ file, reason });

  async function addZip(path: string, isNamed: boolean, wanted = isWanted): Promise<void> {
    const files = await listZip(path, wanted, encoding);
    // In a folder, such a zip is most likely an add-on.
    if (isNamed && !files.length) throw new MessageError('zip.noReplay');
    for (const zipped of files) await add({ path: `${path}/${zipped.name}`, zipped }, false);
  }

  async function add(input: Input, isNamed: boolean): Promise<void> {
    const { path, zipped } = input;
    if (seen.has(path) && (!zipped || isNotesName(path))) return;
    seen.add(path);
    if (isZipName(path) && !zipped)
      await addZip(path, isNamed).catch((error: unknown) => leaveOut(path, causeOf(error)));
    else if (isArchiveName(path))
      leaveOut(
        path,
        zipped ? msg('file.nestedArchive') : msg('file.otherArchive', { ending: path.replace(/.*\./, '.') }),
      );
    else inputs[isNotesName(path) ? 'notes' : 'replays'].push(input);
  }

  for (const path of paths)
    await withFileName(nameOf(path), async () => {
      const [, zip, inner] = /^(.+?\.zip)\/(.+)$/i.exec(path) ?? [];
      if (zip && (await stat(zip)).isFile())
        return addZip(zip, true, (name) => name === inner || (isWanted(name) && isNotesName(name)));
      if (!(await stat(path)).isDirectory()) return add({ path }, true);
      for (const name of (await readdir(path, { recursive })).filter(isWanted).sort())
        await add({ path: join(path, name) }, false);
    });
  return inputs;
}
