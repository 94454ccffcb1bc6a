// Code below `text` never holds a sentence. It returns a code with values, which `text` words in the reader's language.

/** Its keys are the codes. `text/catalogs.ts` fills it in from the English catalog, so a wrong code is a type error. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface MessageCatalog {}

export type MessageCode = keyof MessageCatalog;

export type MessageValues = Record<string, string | number | boolean | null | undefined | Message>;

export interface Message {
  code: MessageCode;
  /** A message that wraps another has it as `cause`. */
  values?: MessageValues;
}

export const msg = (code: MessageCode, values?: MessageValues): Message => (values ? { code, values } : { code });

/** Whether a message, or one that it wraps, has one of the codes. */
export function hasCode({ code, values }: Message, ...codes: MessageCode[]): boolean {
  const cause = values?.cause;
  return codes.includes(code) || (typeof cause === 'object' && cause !== null && hasCode(cause, ...codes));
}

/** A message with a file's name in front. */
export const inFile = (file: string, cause: Message): Message => msg('file.named', { file, cause });
