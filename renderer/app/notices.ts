import { useExport } from '../export/export-store';
import { useGame } from '../library/game-store';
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
  const [entries, exports] = [useEntries(), useExport()];
  const receivers: { [Kind in keyof Notices]: (data: Notices[Kind]) => void } = {
    settings: (stored) => (settings.stored = stored),
    opening({ name }) {
      shell.problems = [];
      replays.begin(name);
    },
    progress: replays.advance,
    outline: replays.showOutline,
    objects: replays.addObjects,
    opened: replays.finish,
    debrief: (debrief) => (replays.analysed = debrief),
    revised: replays.revise,
    seen: replays.see,
    notes: entries.receive,
    notesSaved: (path) => (entries.savedTo = path),
    exporting: (fraction) => exports.progress !== null && (exports.progress = fraction),
    showExport: () => (exports.isOpen = replays.opened !== null),
    abandoned: replays.abandon,
    mesh(mesh) {
      if (mesh.model.bounds) camera.show(scenery.drop(mesh, camera.focus));
      else
        shell.report(
          `${mesh.name}: it has nothing to draw${mesh.model.warnings.length ? `; ${mesh.model.warnings[0]}` : ''}`,
        );
    },
    gameChanged: () => useGame().generation++,
    problem: shell.report,
    showShortcuts: () => (shell.showShortcuts = true),
  };
  const receive = <Kind extends keyof Notices>(kind: Kind, data: Notices[Kind]): void => receivers[kind](data);
  window.addEventListener('message', ({ source, data, ports }) => {
    if (source !== window || data !== PORT_MESSAGE) return;
    ports[0].onmessage = ({ data: notice }: MessageEvent<Notice>) => receive(notice.kind, notice.data);
  });
  window.hotwash.connect();
}
