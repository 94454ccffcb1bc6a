import type { Notice } from '#shared/ipc/notices';
import type { Calls, Capability } from '#shared/ipc/requests';

/**
 * What the page runs in. Every host can show a document. Each other capability may be lacking, and the page then
 * offers none of its controls.
 */
export type Host = Partial<{ [Group in Capability]: Calls<Group> }> & {
  view: Calls<'view'>;
  /** Starts the notices. */
  listen(receive: (notice: Notice) => void): void;
  openDropped?(files: File[]): void;
  /** Leaves a shared page's player for its text. */
  showText?(): void;
};

let current: Host;

/** Once, before the page is mounted. */
export function setHost(host: Host): void {
  current = host;
}

export const useHost = (): Host => current;
