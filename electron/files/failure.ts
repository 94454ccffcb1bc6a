const CAUSES = new Map([
  ['ENOENT', 'no such file'],
  ['ENOTDIR', 'no such file'],
  ['EISDIR', 'it is a folder'],
  ['EACCES', 'permission denied'],
  ['EPERM', 'permission denied'],
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'the disk is full'],
  ['EFBIG', 'the disk cannot take a file this large'],
  ['EROFS', 'the disk is read-only'],
  ['EBUSY', 'the file is in use by another program'],
  ['Z_DATA_ERROR', 'its packed data is damaged'],
]);

/** Why something failed, in one line. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return CAUSES.get((error as NodeJS.ErrnoException).code ?? '') ?? error.message.split('\n')[0];
}

/** Runs `work` on a file, and puts the file's name in front of any failure's cause. */
export async function naming<T>(name: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new Error(`${name}: ${causeOf(error)}`, { cause: error });
  }
}
