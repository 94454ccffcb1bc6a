import { PORT_MESSAGE, type Bridge, type Reply } from '#shared/ipc/bridge';
import type { Notice } from '#shared/ipc/notices';
import { REQUESTS, type Calls, type Capability } from '#shared/ipc/requests';
import { MessageError } from '#shared/model/errors';
import type { Host } from './host';

declare global {
  interface Window {
    hotwash: Bridge<File>;
  }
}

type Ask = (...values: unknown[]) => Promise<Reply>;

const unwrapping =
  (ask: Ask) =>
  async (...values: unknown[]): Promise<unknown> => {
    const reply = await ask(...values);
    if ('failure' in reply) throw new MessageError(reply.failure.code, reply.failure.values);
    return reply.value;
  };

/** Electron's main process, through the preload script's bridge. It can do everything. */
export function desktopHost(): Host {
  const bridge = window.hotwash;
  const asks = bridge as unknown as Record<string, Ask>;
  const capabilities = Object.entries(REQUESTS).map(([group, requests]) => [
    group,
    Object.fromEntries(Object.keys(requests).map((name) => [name, unwrapping(asks[name])])),
  ]);
  return {
    ...(Object.fromEntries(capabilities) as { [Group in Capability]: Calls<Group> }),
    openDropped: (files) => void bridge.openDropped(files),
    listen(receive) {
      window.addEventListener('message', ({ source, data, ports }) => {
        if (source !== window || data !== PORT_MESSAGE) return;
        ports[0].onmessage = (event: MessageEvent<Notice>) => receive(event.data);
      });
      bridge.connect();
    },
  };
}
