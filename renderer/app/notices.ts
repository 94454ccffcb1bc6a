import { useExport } from '../export/export-store';
import { useGame } from '../library/game-store';
import { useLibrary } from '../library/library-store';
import { fileName } from '#shared/units';
import { PORT_MESSAGE, type Notice, type Notices } from '#shared/ipc';
import { useCamera } from '../scene/camera-store';
import { useScenery } from '../scene/scenery-store';
import { useEntries } from '../stores/entries';
import { useReplay } from '../stores/replay';
import { useSettings } from '../stores/settings';
import { useShell } from '../stores/shell';

/** Hands what the main process says to the stores. */
export function receiveNotices(): void {
  const [replays, settings, shell, scenery, camera] = [
    useReplay(),
    useSettings(),
    useShell(),
    useScenery(),
    useCamera(),
  ];
  const [entries, exports, library] = [useEntries(), useExport(), useLibrary()];
  const receivers: { [Kind in keyof Notices]: (data: Notices[Kind]) => void } = {
    settings: (stored) => (settings.stored = stored),
    opening({ name }) {
      shell.problems = [];
      shell.viewing = null;
      replays.begin(name);
    },
    progress: replays.advance,
    outline: replays.showOutline,
    objects: replays.addObjects,
    opened: replays.finish,
    debrief: (debrief) => (replays.analysed = debrief),
    noDebrief(cause) {
      replays.hasNoDebrief = true;
      shell.report(`${replays.opened?.name}: ${cause}`);
    },
    revised: replays.revise,
    seen: replays.see,
    notes: entries.receive,
    notesSaved: (path) => (entries.savedTo = path),
    exporting: (fraction) => exports.progress !== null && (exports.progress = fraction),
    showExport: () => (exports.isOpen = replays.opened !== null),
    abandoned: replays.abandon,
    mesh(mesh) {
      const { bounds, warnings } = mesh.model;
      if (!replays.name || shell.viewing) shell.viewing = mesh;
      else if (bounds) camera.show(scenery.drop(mesh, camera.focus));
      else shell.report(`${fileName(mesh.file)}: it has nothing to draw${warnings.length ? `; ${warnings[0]}` : ''}`);
    },
    showLibrary(changed) {
      library.stored = changed ?? library.stored;
      library.isOpen = true;
    },
    gameChanged: () => useGame().generation++,
    problem(problem) {
      // A sheet would hide it.
      library.isOpen = false;
      shell.report(problem);
    },
    showShortcuts: () => (shell.showShortcuts = true),
    showAbout: (about) => (shell.about = about),
  };
  const receive = <Kind extends keyof Notices>(kind: Kind, data: Notices[Kind]): void => receivers[kind](data);
  window.addEventListener('message', ({ source, data, ports }) => {
    if (source !== window || data !== PORT_MESSAGE) return;
    ports[0].onmessage = ({ data: notice }: MessageEvent<Notice>) => receive(notice.kind, notice.data);
  });
  window.hotwash.connect();
}
