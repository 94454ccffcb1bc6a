import { isDeepStrictEqual } from 'node:util';
import { expect, it } from 'vitest';
import { DebriefDocument } from '#shared/document/document';
import { withChange } from '#shared/document/snapshot';
import { SnapshotAssembler, snapshotNotices } from '#shared/ipc/snapshot-transfer';
import { refTo } from '#shared/notes/refs';
import { ENGLISH } from '#shared/text/locale';
import { openFiles } from '../support/document';
import { fixtureRecording } from '../support/files';
import { duel } from '../support/match';
import { note } from '../support/notes';
import { sceneryFrom } from '../support/scenery';
import { parse } from '../support/yfs';
/** Files that are only in memory, as a host with no disk would give them. */
const memoryFiles = (texts) => ({
  list: async (paths) => ({ replays: paths.map((path) => ({ path })), notes: [], leftOut: [] }),
  readReplay: async ({ path }) => parse(texts[path]),
  listNotes: async () => [],
  readNotes: async () => ({ files: [], problems: [] }),
  nameOf: (path) => path,
});

const openDuel = (options) => DebriefDocument.open(memoryFiles({ a: duel('Viper') }), ['a'], options);

/** What the page would hold: each snapshot is sent as notices, copied, and put together again. */
function mirrorOf(document) {
  const assembler = new SnapshotAssembler();
  const mirror = { snapshot: null, notices: [] };
  let sent = null;
  function send(snapshot) {
    for (const { kind, data } of structuredClone([...snapshotNotices(sent, snapshot)])) {
      mirror.notices.push({ kind, data });
      if (kind === 'batch') assembler.add(data);
      else
        mirror.snapshot =
          kind === 'opened' ? assembler.opened(data) : withChange(mirror.snapshot, assembler.changed(data));
    }
    sent = snapshot;
  }
  send(document.snapshot);
  document.subscribe(send);
  return mirror;
}

it('opens with no disk, and leaves each snapshot as it was', async () => {
  const document = await openDuel();
  const first = document.snapshot;
  document.analyse();
  document.editNotes([{ id: '1', edited: 1, value: note(5) }]);
  expect([first.analysis, first.notes]).toEqual([null, []]);
  expect(document.snapshot.replay).toBe(first.replay);
  expect(document.debrief().losses).toMatchObject([{ by: 'A0', victim: 'A1' }]);
});

it('applies a ruling, and keeps the same debrief while only a bookmark changes', async () => {
  const saved = [];
  const document = await openDuel({ storage: { save: (entries) => saved.push(...entries) } });
  const before = document.debrief();
  document.editNotes([{ id: '1', edited: 1, value: note(5) }]);
  expect(document.debrief()).toBe(before);
  const victim = refTo(document.snapshot.replay.aircraft[1], 10);
  const value = { kind: 'ruling', time: 10, victim, decision: 'void-loss', killer: null, reason: '' };
  document.editNotes([{ id: '2', edited: 2, value }]);
  expect(document.debrief().losses).toEqual([]);
  expect(saved.map(({ id, anchor }) => [id, anchor])).toEqual(['1', '2'].map((id) => [id, document.anchor.id]));
});

it("has one map: the game's, or else one that was dropped in", async () => {
  const document = await openDuel();
  const [dropped, installed] = [0, 1].map(() => sceneryFrom('FIELD\nGND 0 0 0').map);
  document.setDroppedMap(dropped);
  expect(document.snapshot.map).toBe(dropped);
  expect(document.exportSubject({ from: 0, to: 1, table: 'events', locale: ENGLISH }).game.map).toBe(dropped);
  document.setGame({ map: installed, types: new Map() });
  expect(document.snapshot.map).toBe(installed);
});

it('sends the page only what has changed, and the page then has the same snapshot', async () => {
  const { document, match } = await openFiles([fixtureRecording('match')]);
  const mirror = mirrorOf(document);
  document.analyse();
  document.showSource(1);
  document.editNotes([{ id: '1', edited: 1, value: note(5) }]);
  const second = { id: '2', edited: 2, value: note(6) };
  document.editNotes([second]);
  expect(mirror.notices.at(-1)).toEqual({ kind: 'changed', data: { notes: [second] } });

  const { fingerprint, offset } = match.sources[1];
  document.editNotes([{ id: '3', edited: 3, value: { kind: 'correction', fingerprint, seconds: 2 } }]);
  expect(document.snapshot.match.sources[1].offset).toBeCloseTo(offset + 2);
  expect(isDeepStrictEqual(mirror.snapshot, structuredClone(document.snapshot))).toBe(true);
});
