import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { PORT_MESSAGE, type Bridge } from '#shared/ipc/bridge';
import { REQUEST_LIST } from '#shared/ipc/requests';

const bridge: Bridge<File> = {
  ...Object.fromEntries(
    REQUEST_LIST.map(({ name }) => [name, (...values: unknown[]) => ipcRenderer.invoke(name, ...values)]),
  ),
  connect() {
    ipcRenderer.once(PORT_MESSAGE, ({ ports }) => window.postMessage(PORT_MESSAGE, '*', ports));
    void ipcRenderer.invoke('connect');
  },
  // Paths are found here, from real dropped files, so the page cannot name one of its own choosing.
  openDropped: (files) =>
    ipcRenderer.invoke('openDropped', files.map((file) => webUtils.getPathForFile(file)).filter(Boolean)),
};

contextBridge.exposeInMainWorld('hotwash', bridge);
