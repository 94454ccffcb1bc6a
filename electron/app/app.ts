import { join, resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { proxy, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { app, dialog, nativeTheme, shell } from 'electron';
import { MESH_ENDINGS } from '#shared/formats/endings';
import type { Settings } from '#shared/settings';
import { DEMO, SCENERY_WORKER } from '../locations';
import type { SceneryWorker } from '../workers/scenery-worker';
import { allowSoftwareGraphics } from './graphics';
import { libraryRequests } from './library-requests';
import { LibraryStore } from './library-store';
import { showMenu, type MenuActions } from './menu';
import { Opener } from './opener';
import { PageLink } from './page-link';
import { declarePageScheme, servePage } from './page-protocol';
import { answerRequests } from './requests';
import { Saver } from './saver';
import { SettingsStore } from './settings-store';
import { createWindow } from './window';

const FILE_FILTERS = [
  { name: 'Replays, notes and scenery', extensions: ['yfs', 'gz', 'json', 'vis', ...MESH_ENDINGS] },
  { name: 'All files', extensions: ['*'] },
];

function filesInArguments(): string[] {
  // Unpackaged, the first word that is no switch is the app's own folder.
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'));
  return words.slice(process.defaultApp ? 1 : 0).map((word) => resolve(word));
}

const gameFoldersInArguments = (): string[] =>
  process.argv.flatMap((word) => (word.startsWith('--game=') ? [resolve(word.slice(7))] : []));

function start(): void {
  const link = new PageLink();
  const scenery = wrap<SceneryWorker>(nodeEndpoint(new Worker(SCENERY_WORKER)));
  const report = (data: string): void => link.send({ kind: 'problem', data });
  const stored = (name: string): string => join(app.getPath('userData'), name);
  const settings = new SettingsStore(stored('settings.json'), { changed: showSettings, failed: report });
  const library = new LibraryStore(stored('library.json'), {
    changed: (data) => link.send({ kind: 'showLibrary', data }),
    failed: report,
  });
  const { handlers, openVis } = libraryRequests({ library, scenery, window: () => window, report });
  const opener = new Opener(
    { scenery, spareNotes: stored('notes'), send: (notice) => link.send(notice), settings: () => settings.current },
    {
      opened({ name, paths }) {
        window.setTitle(`${name} – Hotwash`);
        if (paths[0] !== DEMO) void settings.addRecent(...paths);
      },
      openedMesh: (file) => library.allow([file]),
      openVis,
    },
  );
  const saver = new Saver(
    () => window,
    () => opener.current,
  );
  const actions: MenuActions = {
    chooseFiles(adding) {
      void dialog
        .showOpenDialog(window, { properties: ['openFile', 'multiSelections'], filters: FILE_FILTERS })
        .then(({ filePaths }) => opener.open(filePaths, adding));
    },
    chooseFolder: () =>
      void dialog
        .showOpenDialog(window, { properties: ['openDirectory'] })
        .then(({ filePaths }) => opener.open(filePaths)),
    showExport: () => link.send({ kind: 'showExport', data: null }),
    showLibrary: () => link.send({ kind: 'showLibrary', data: null }),
    addGameFolder() {
      void dialog
        .showOpenDialog(window, {
          title: 'Choose the YSFlight folder',
          properties: ['openDirectory', 'treatPackageAsDirectory'],
        })
        .then(({ filePaths }) =>
          settings.update({ gameFolders: [...new Set([...settings.current.gameFolders, ...filePaths])] }),
        );
    },
    openDemo: () => void opener.open([DEMO]),
    open: (path) => void opener.open([path]),
    change(change) {
      void settings.update(change);
      if (change.encoding) void opener.reopen();
    },
    showShortcuts: () => link.send({ kind: 'showShortcuts', data: null }),
  };

  function showSettings(data: Settings): void {
    showMenu(data, actions);
    const folders = [...gameFoldersInArguments(), ...data.gameFolders];
    void scenery.configure({ folders, encoding: data.encoding, documents: app.getPath('documents') });
    link.send({ kind: 'settings', data });
  }

  answerRequests({
    ...handlers,
    connect() {
      if (!link.connect(window.webContents)) return;
      showSettings(settings.current);
      void opener.reopen();
    },
    openDropped: (paths) => void opener.open(paths),
    chooseFiles: (adding) => actions.chooseFiles(adding),
    openDemo: () => actions.openDemo(),
    openRecent(path) {
      if (settings.current.recent.includes(path)) actions.open(path);
    },
    cancelLoad: () => opener.cancel(),
    setUnits: (units) => settings.update({ units }),
    setFullScreen: (on) => window.setFullScreen(on),
    showSource: (source) => opener.current?.showSource(source),
    editNotes: (edits) => opener.current?.edit(edits),
    revealNotes() {
      if (opener.current?.notesPath) shell.showItemInFolder(opener.current.notesPath);
    },
    export: (request) => saver.export(request),
    cancelExport: () => opener.current?.cancelExport(),
    beginPicture: (ending) => saver.beginPicture(ending),
    writePicture: (bytes, position) => saver.writePicture(bytes, position),
    endPicture: (keep) => saver.endPicture(keep),
    standIns: () => scenery.standIns(),
    gameFolders: () => scenery.folders(),
    addGameFolder: () => actions.addGameFolder(),
    removeGameFolder: (path) =>
      settings.update({ gameFolders: settings.current.gameFolders.filter((folder) => folder !== path) }),
    readGameAgain: () => scenery.forget(),
    vehicle: (type) => scenery.vehicle(type),
    map: (field) => scenery.map(field),
  });
  void scenery.listen(
    proxy(() => {
      link.send({ kind: 'gameChanged', data: null });
      void opener.current?.analyse();
    }),
  );
  showSettings(settings.current);
  void opener.open(app.commandLine.hasSwitch('demo') ? [DEMO] : filesInArguments());
  nativeTheme.themeSource = 'dark';
  servePage();
  const window = createWindow();
}

allowSoftwareGraphics(app.commandLine);
declarePageScheme();
app.on('window-all-closed', () => app.quit());
void app.whenReady().then(start);
