import type { Snapshot } from '#shared/document/snapshot';
import type { PageLink } from '#shared/exports/page/content';
import type { MeshFile, Notices } from '#shared/ipc/notices';
import { SnapshotAssembler } from '#shared/ipc/snapshot-transfer';
import { causeOf } from '#shared/model/errors';
import { fileName } from '#shared/model/file-names';
import { hasCode, inFile, msg, type Message, type MessageCode } from '#shared/model/message';
import { nameOfFiles } from '#shared/text/names';
import { useExport } from '../features/export/export-store';
import { useNotes } from '../features/notes/notes-store';
import { useHost } from '../host/host';
import { useCamera } from '../scene/camera/camera-store';
import { useReview } from '../scene/review-store';
import { useScenery } from '../scene/scenery-store';
import { useDocument } from '../stores/document';
import { useGame } from '../stores/game';
import { useLibrary } from '../stores/library';
import { useLoading } from '../stores/loading';
import { useLogbook } from '../stores/logbook';
import { usePlayback } from '../stores/playback';
import { useSettings } from '../stores/settings';
import { useShell } from '../stores/shell';

/** What a user must know of the files before trusting the debrief. */
function openingProblems({ paths, replay, match }: Snapshot): Message[] {
  // Among several files, a warning names its own.
  const named = (warning: Message): Message =>
    warning.code === 'file.named' ? warning : inFile(nameOfFiles(paths, useSettings().locale), warning);
  const first = (code: MessageCode, wrapper: MessageCode): Message[] =>
    replay.warnings
      .filter((warning) => hasCode(warning, code))
      .slice(0, 1)
      .map((warning) => msg(wrapper, { cause: named(warning) }));
  return [
    ...first('yfs.cutOff', 'opening.cutOff'),
    ...first('yfs.wrongEncoding', 'opening.garbled'),
    ...match.leftOut.map(({ file, reason }) => msg('merge.leftOut', { file: fileName(file), reason })),
  ];
}

function showMesh(mesh: MeshFile): void {
  const shell = useShell();
  const { bounds, warnings } = mesh.model;
  if (useDocument().status === 'none' || shell.viewing || mesh.vehicle) shell.viewing = mesh;
  else if (bounds) useCamera().show(useScenery().drop(mesh, useCamera().focus));
  else
    shell.report(
      inFile(
        fileName(mesh.file),
        msg(warnings.length ? 'opening.emptyMeshBecause' : 'opening.emptyMesh', { cause: warnings[0] }),
      ),
    );
}

async function reloadMesh(file: string): Promise<void> {
  const shell = useShell();
  const scenery = shell.viewing?.file === file && (await useHost().library?.mesh(file));
  if (scenery && shell.viewing?.file === file) shell.viewing = { ...scenery, file };
}

function followLink(link: PageLink | null): void {
  useShell().isHidden = link === null;
  const bookmark = useNotes().notes.find(({ id }) => id === link?.note);
  if (bookmark) return useNotes().show(bookmark);
  if (link?.time !== undefined) useReview().showOccasion({ time: link.time, object: link.object ?? null });
  usePlayback().play(link ? 1 : 0);
}

/** Hands what the host says to the stores. */
export function receiveNotices(): void {
  const loading = useLoading();
  const shell = useShell();
  const logbook = useLogbook();
  const exports = useExport();
  const assembler = new SnapshotAssembler();

  const receivers: { [Kind in keyof Notices]: (data: Notices[Kind]) => void } = {
    settings: (stored) => (useSettings().stored = stored),
    opening({ paths }) {
      shell.problems = [];
      shell.viewing = null;
      logbook.isOver = false;
      assembler.abandon();
      loading.begin(paths);
    },
    progress: (progress) => loading.pending && (loading.pending.progress = progress),
    outline: loading.showOutline,
    batch: (batch) => assembler.add(batch),
    opened(snapshot) {
      loading.finish(assembler.opened(snapshot));
      openingProblems(snapshot).forEach(shell.report);
    },
    changed: (change) => loading.openDocument().apply(assembler.changed(change)),
    abandoned() {
      assembler.abandon();
      loading.abandon();
    },
    analysisFailed(cause) {
      const doc = loading.openDocument();
      doc.analysisFailed = true;
      shell.report(inFile(doc.name, cause));
    },
    notesSaved: (path) => (loading.openDocument().notesPath = path),
    exporting: (fraction) => exports.progress !== null && (exports.progress = fraction),
    mesh: showMesh,
    meshSaved: (file) => void reloadMesh(file).catch((error: unknown) => shell.report(causeOf(error))),
    gameChanged: () => useGame().generation++,
    problem: shell.report,
    logbook: (content) => (logbook.content = content),
    indexing: (fraction) => (logbook.progress = fraction),
    logbookSettings: (settings) =>
      JSON.stringify(settings) !== JSON.stringify(logbook.settings) && (logbook.settings = settings),
    showLogbook() {
      shell.viewing = shell.sheet = null;
      logbook.isOver = !logbook.isOver && useDocument().status !== 'none';
    },
    link: followLink,
    showExport: () => useDocument().isOpen && (shell.sheet = 'export'),
    showLibrary(changed) {
      if (changed) useLibrary().stored = changed;
      shell.sheet = 'library';
    },
    showShortcuts: () => (shell.sheet = 'shortcuts'),
    showAbout(about) {
      shell.about = about;
      shell.sheet = 'about';
    },
  };
  const receive = <Kind extends keyof Notices>(kind: Kind, data: Notices[Kind]): void => receivers[kind](data);
  useHost().listen(({ kind, data }) => receive(kind, data));
}
