import { basename, dirname, join } from 'node:path';
import { app, nativeTheme, shell } from 'electron';
import type { Settings } from '#shared/ipc/settings';
import { msg, type Message } from '#shared/model/message';
import type { Language } from '#shared/text/languages';
import { localeOf } from '#shared/text/locale';
import { nameOfFiles } from '#shared/text/names';
import { version } from '../../package.json';
import { sweepPartials } from '../files/atomic-file';
import { hasUnsavedNotes, saveAllNotes } from '../files/notes-keeper';
import { readText } from '../files/read-whole';
import { DEMO, NOTICES } from '../locations';
import { Dialogs } from './dialogs';
import type { DocumentWorkerHost } from './document-host';
import { GameSearch } from './game-search';
import { chooseLanguage, shownLanguage, t } from './language';
import { libraryRequests } from './library-requests';
import { LibraryStore } from './library-store';
import { LogbookHost } from './logbook-host';
import { showMenu, type MenuActions } from './menu';
import type { OpenRequest } from './open-requests';
import { Opener } from './opener';
import { PageLink } from './page-link';
import { servePage } from './page-protocol';
import { answerRequests } from './requests';
import { Saver } from './saver';
import { SceneryHost } from './scenery-host';
import { SettingsStore } from './settings-store';
import { userFolders } from './user-folders';
import { createWindow } from './window';

/** An installer puts the notices beside its archive, where they can be read without running it. */
const notices = app.isPackaged ? join(process.resourcesPath, basename(NOTICES)) : NOTICES;

/** Opens the window, and joins it to everything that works for it. */
export function start(
  onOpenRequest: (listener: (request: OpenRequest) => void) => void,
  reader: DocumentWorkerHost | null,
): void {
  const link = new PageLink();
  let givenFolders: string[] = [];
  /** From the command line. It holds until the user chooses one in the menu. */
  let givenLanguage: Language | undefined;
  let pageCrashed = false;
  /** The open debrief was read before the user last joined or split a name. */
  let areNamesStale = false;
  const scenery = new SceneryHost({
    onChange() {
      link.send({ kind: 'gameChanged', data: null });
      void opener.current?.analyse();
      logbook.refresh();
    },
    onDeath: () => report(msg('app.sceneryStopped')),
  });
  const search = new GameSearch(() => showSettings(settings.current));
  const report = (data: Message): void => link.send({ kind: 'problem', data });
  const stored = (name: string): string => join(app.getPath('userData'), name);
  const settings = new SettingsStore(stored('settings.json'), { changed: showSettings, failed: report });
  const library = new LibraryStore(stored('library.json'), {
    changed: (data) => link.send({ kind: 'showLibrary', data }),
    failed: report,
  });
  const dialogs = new Dialogs(
    () => window,
    () => settings.current.recent[0] && dirname(settings.current.recent[0]),
  );
  const { handlers, openVis } = libraryRequests({ library, scenery, dialogs, report });
  const logbook = new LogbookHost({
    settings,
    dialogs,
    stored,
    send: (notice) => link.send(notice),
    open: (paths) => void opener.open(paths, 'replace'),
    namesChanged: () => (areNamesStale = true),
  });
  const opener = new Opener(
    {
      scenery,
      notesBackup: stored('notes'),
      installation: settings.installation,
      send: (notice) => link.send(notice),
      settings: () => settings.current,
      pilotNames() {
        areNamesStale = false;
        return logbook.names;
      },
    },
    {
      opened({ paths }) {
        showTitle();
        if (paths[0] !== DEMO) settings.addRecent(...paths);
      },
      openedMesh: (file) => library.allow([file]),
      openVis,
    },
    reader,
  );
  const saver = new Saver(dialogs, () => opener.current);
  const actions: MenuActions = {
    chooseFiles: (adding) => void dialogs.replays().then((paths) => opener.open(paths, adding ? 'add' : 'replace')),
    chooseFolder: () =>
      void dialogs.folder(t('dialog.replayFolder')).then((path) => opener.open(path ? [path] : [], 'replace')),
    showExport: () => link.send({ kind: 'showExport', data: null }),
    showLogbook: () => link.send({ kind: 'showLogbook', data: null }),
    showLibrary: () => link.send({ kind: 'showLibrary', data: null }),
    addGameFolder: () => void dialogs.folder(t('dialog.gameFolder')).then(addGame),
    openDemo: () => void opener.open([DEMO], 'replace'),
    open: (path) => void opener.open([path], 'replace'),
    change(change) {
      if (change.language) givenLanguage = undefined;
      settings.update(change);
      if (change.language) showTitle();
      if (change.encoding) void opener.reopen();
    },
    showShortcuts: () => link.send({ kind: 'showShortcuts', data: null }),
    showAbout: () =>
      link.send({
        kind: 'showAbout',
        data: { version, electron: process.versions.electron, notices: readText(notices) },
      }),
  };

  async function addGame(path: string | undefined): Promise<void> {
    if (!path) return;
    settings.update({ gameFolders: [...new Set([...settings.current.gameFolders, path])] });
    if (!(await scenery.remote.folders().catch(() => [])).length) report(msg('app.notGameFolder', { path }));
  }

  function showTitle(): void {
    if (opener.current) window.setTitle(`${nameOfFiles(opener.current.paths, localeOf(shownLanguage()))} – Hotwash`);
  }

  function showSettings(data: Settings): void {
    const language = givenLanguage ?? data.language;
    chooseLanguage(language);
    showMenu({ ...data, language }, actions);
    nativeTheme.themeSource = data.theme;
    const folders = [...new Set(givenFolders), ...data.gameFolders];
    const game = {
      folders: [...folders, ...search.foundBeside(folders)],
      encoding: data.encoding,
      documents: userFolders().documents,
    };
    scenery.configure(game);
    logbook.configure(game);
    link.send({ kind: 'settings', data: { ...data, shownLanguage: shownLanguage() } });
  }

  answerRequests({
    preload: {
      connect() {
        if (!link.connect(window.webContents)) return;
        showSettings(settings.current);
        logbook.refresh();
        void opener.reopen().then(() => {
          if (pageCrashed) report(msg('app.windowStopped'));
          pageCrashed = false;
        });
      },
      openDropped: (paths) => void opener.open(paths, 'join'),
    },
    view: {
      setFullScreen: (on) => window.setFullScreen(on),
      standIns: () => scenery.remote.standIns(),
      vehicle: (type) => scenery.vehicle(type),
      mapModels: (field) => scenery.mapModels(field),
    },
    settings: { setDisplay: (display) => settings.update({ display }) },
    files: {
      chooseFiles: (adding) => actions.chooseFiles(adding),
      openDemo: () => actions.openDemo(),
      openRecent(path) {
        if (settings.current.recent.includes(path)) actions.open(path);
      },
      cancelLoad: () => opener.cancel(),
    },
    document: {
      editNotes: (edits) => opener.current?.editNotes(edits),
      showSource: (source) => opener.current?.showSource(source),
      setDroppedMap: (file) => opener.current?.setDroppedMap(file === null ? null : library.checked(file)),
      revealNotes() {
        if (opener.current?.notesPath) shell.showItemInFolder(opener.current.notesPath);
      },
    },
    coach: {
      coachShot: (...values) => opener.current?.run('coachShot', ...values) ?? null,
      coachDeath: (...values) => opener.current?.run('coachDeath', ...values) ?? null,
      coachLanding: (...values) => opener.current?.run('coachLanding', ...values) ?? null,
    },
    compare: {
      async openOther(leftOut) {
        const host = opener.current;
        const paths = leftOut === null ? await dialogs.replays() : [leftOut].filter((path) => host?.isOtherMatch(path));
        return host && paths.length ? host.openOther(paths) : null;
      },
      otherObject: (id) => opener.current?.runOnOther('object', id) ?? null,
      otherLanding: (...values) => opener.current?.runOnOther('coachLanding', ...values) ?? null,
    },
    exports: {
      export: (request) => saver.export(request),
      cancelExport: () => opener.current?.cancelExport(),
      beginPicture: (ending) => saver.beginPicture(ending),
      writePicture: (bytes, position) => saver.writePicture(bytes, position),
      endPicture: (keep) => saver.endPicture(keep),
    },
    game: {
      gameFolders: () => scenery.remote.folders(),
      addGameFolder: () => actions.addGameFolder(),
      removeGameFolder: (path) =>
        settings.update({ gameFolders: settings.current.gameFolders.filter((folder) => folder !== path) }),
      readGameAgain() {
        search.forget();
        showSettings(settings.current);
        return scenery.remote.forget();
      },
    },
    library: handlers,
    logbook: {
      ...logbook.requests,
      watchLogbook(isShown) {
        if (!isShown && areNamesStale) void opener.reopen();
        return logbook.requests.watchLogbook(isShown);
      },
    },
  });
  let isStarting = true;
  onOpenRequest(({ files, gameFolders, language }) => {
    givenLanguage = language ?? givenLanguage;
    givenFolders = gameFolders;
    showSettings(settings.current);
    void opener.open(files, 'join');
    // With no file the start screen will show, so the logbook is read while the window opens.
    if (isStarting) return void logbook.requests.watchLogbook(!files.length);
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  servePage();
  const window = createWindow(settings.current.window, {
    closing(place) {
      settings.update({ window: place });
      opener.current?.savePendingEdits();
      if (!hasUnsavedNotes()) return true;
      void saveAllNotes().then((isSaved) => (isSaved || dialogs.mayLoseNotes()) && window.destroy());
      return false;
    },
    pageCrashed() {
      pageCrashed = true;
      void saver.endPicture(false);
    },
  });
  window.on('focus', () => logbook.refresh());
  isStarting = false;
  void sweepPartials(app.getPath('userData'));
}
