import { MessageChannelMain, type WebContents } from 'electron';
import { PORT_MESSAGE } from '#shared/ipc/bridge';
import type { Notice } from '#shared/ipc/notices';

/**
 * Carries notices to the page over a port, which spares large tracks the context bridge's extra copy. Notices wait in
 * the port until the page connects, so a replay can load while the window is still opening.
 */
export class PageLink {
  private channel = new MessageChannelMain();
  private connected = false;

  send(notice: Notice): void {
    this.channel.port1.postMessage(notice);
  }

  /** True if the page has connected before, and so has been reloaded and has lost what it was told. */
  connect(page: WebContents): boolean {
    const again = this.connected;
    if (again) this.channel = new MessageChannelMain();
    this.connected = true;
    page.postMessage(PORT_MESSAGE, null, [this.channel.port2]);
    return again;
  }
}
