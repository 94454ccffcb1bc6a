import { hasCode, msg, type Message, type MessageCode, type MessageValues } from './message';

/** A failure that the user can be told of. */
export class MessageError extends Error {
  readonly reason: Message;

  constructor(code: MessageCode, values?: MessageValues, options?: ErrorOptions) {
    super(code, options);
    this.reason = msg(code, values);
  }
}

/** A file's content cannot be read. Whoever knows the file's name adds that. */
export class FormatError extends MessageError {}

const SYSTEM_ERRORS = new Map<unknown, MessageCode>([
  ['ENOENT', 'file.notFound'],
  ['ENOTDIR', 'file.notFound'],
  ['EISDIR', 'file.isFolder'],
  ['EACCES', 'file.denied'],
  ['EPERM', 'file.denied'],
  ['ENOSPC', 'file.diskFull'],
  ['EDQUOT', 'file.diskFull'],
  ['EFBIG', 'file.tooLargeForDisk'],
  ['EROFS', 'file.readOnlyDisk'],
  ['EBUSY', 'file.busy'],
  ['Z_DATA_ERROR', 'file.damagedPacking'],
]);

/** Whether a failure may be the disk's and not the file's, as when a scanner or a sync client holds it. */
export const mayPass = (problem: Message): boolean =>
  hasCode(problem, 'file.notFound', 'file.denied', 'file.busy', 'error.other');

/** Why something failed. An error that Hotwash has no words for keeps the first line of its own. */
export function causeOf(error: unknown): Message {
  if (error instanceof MessageError) return error.reason;
  if (!(error instanceof Error)) return msg('error.other', { text: String(error) });
  const code = SYSTEM_ERRORS.get('code' in error && error.code);
  return code ? msg(code) : msg('error.other', { text: error.message.split('\n')[0] });
}

/** Runs `work` on a file, and puts the file's name in front of any failure's cause. */
export async function withFileName<T>(file: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new MessageError('file.named', { file, cause: causeOf(error) }, { cause: error });
  }
}
