import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { PORT_MESSAGE, type Bridge, type Requests } from '#shared/ipc';

const request =
  <Name extends keyof Requests>(name: Name) =>
  (...values: Parameters<Requests[Name]>): Promise<ReturnType<Requests[Name]>> =>
    ipcRenderer.invoke(name, ...values) as Promise<ReturnType<Requests[Name]>>;

const bridge: Bridge<File> = {
  connect() {
    ipcRenderer.once(PORT_MESSAGE, ({ ports }) => window.postMessage(PORT_MESSAGE, '*', ports));
    void ipcRenderer.invoke('connect');
  },
  // Paths are found here, from real dropped files, so the page cannot name one of its own choosing.
  async openDropped(files) {
    await ipcRenderer.invoke('openDropped', files.map((file) => webUtils.getPathForFile(file)).filter(Boolean));
  },
  chooseFiles: request('chooseFiles'),
  openDemo: request('openDemo'),
  openRecent: request('openRecent'),
  cancelLoad: request('cancelLoad'),
  setUnits: request('setUnits'),
  setFullScreen: request('setFullScreen'),
  showSource: request('showSource'),
  editNotes: request('editNotes'),
  revealNotes: request('revealNotes'),
  export: request('export'),
  cancelExport: request('cancelExport'),
  beginPicture: request('beginPicture'),
  writePicture: request('writePicture'),
  endPicture: request('endPicture'),
  standIns: request('standIns'),
  gameFolders: request('gameFolders'),
  addGameFolder: request('addGameFolder'),
  removeGameFolder: request('removeGameFolder'),
  readGameAgain: request('readGameAgain'),
  vehicle: request('vehicle'),
  map: request('map'),
  library: request('library'),
  editLibrary: request('editLibrary'),
  place: request('place'),
  addArea: request('addArea'),
  importVis: request('importVis'),
  exportVis: request('exportVis'),
  areaFiles: request('areaFiles'),
  mesh: request('mesh'),
};

contextBridge.exposeInMainWorld('hotwash', bridge);
