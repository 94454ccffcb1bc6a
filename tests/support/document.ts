import { DiskFiles } from '#electron/files/disk-files';
import { DebriefDocument } from '#shared/document/document';
import { english } from './english';

/** A document on real files, with its snapshot's parts at hand. */
export async function openFiles(paths, { notesBackup, storage } = {}) {
  const document = await DebriefDocument.open(new DiskFiles({ notesBackup }), paths, { storage });
  return { document, ...document.snapshot, problems: english(document.notesFiles.problems) };
}
