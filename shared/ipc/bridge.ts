import type { Message } from '../model/message';

/** How a request ends. Electron would keep only the text of an error, so a failure that the user should see is a value. */
export type Reply = { value: unknown } | { failure: Message };

/** What the preload script puts on `window.hotwash`, besides a function for each request that resolves to its `Reply`. */
export interface Bridge<DroppedFile> {
  /** Asks for the port on which notices arrive; it comes as a window message. */
  connect(): void;
  openDropped(files: DroppedFile[]): Promise<Reply>;
}

export const PORT_MESSAGE = 'hotwash-port';
