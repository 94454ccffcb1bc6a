import { join } from 'node:path';
import { emptyLibrary } from '#shared/formats/library/schema';
import { launch } from '../support/app';
import { scratchFile, scratchTree } from '../support/files';
import { percentile } from '../support/recordings';
import { smallTree } from '../support/speedtree';
import { flight, replayText, sortie } from '../support/yfs';
import { frameTime } from './drawing';
import { meterFor } from './frames';

/**
 * A replay, and a maker of settings folders, with so many trees at random places, all in view and from 100 to 700 m away.
 * `file` is an .srt file; by default a made-up tree of four triangles.
 */
export function forest(count, file = join(scratchTree({ 'tree.srt': smallTree() }), 'tree.srt')) {
  const spots = Array.from({ length: count }, () => {
    const ahead = 100 + 600 * Math.random();
    return [(Math.random() - 0.5) * ahead, ahead, 360 * Math.random(), 1];
  });
  const library = { ...emptyLibrary(), maps: [{ name: 'TEST', placements: [{ file, spots }] }] };
  const replay = replayText({ objects: [sortie({ samples: flight(0, 300, () => ({ at: [0, 30, 0] })) })] });
  return {
    path: scratchFile('a.yfs', replay),
    profile: () => scratchTree({ 'library.json': JSON.stringify(library) }),
  };
}

async function costOf({ path, profile }) {
  const window = await launch([path], { profile: profile() });
  await window.pause();
  await window.page.keyboard.press('2');
  const { during, play } = await meterFor(window.page);
  await play(8);
  const rounds = [];
  for (let round = 0; round < 3; round++) rounds.push(await during(() => play(4)));
  await window.close();
  return {
    ms: percentile(
      rounds.map(({ ms, frames }) => ms / frames.length),
      0.5,
    ),
    calls: Math.max(...rounds[0].frames.map(({ calls }) => calls)),
  };
}

export async function measureTrees(wooded) {
  const [without, within] = [await costOf(forest(0)), await costOf(wooded)];
  return {
    'Added script a frame, ms': within.ms - without.ms,
    'Added draw calls': within.calls - without.calls,
    'Drawing a frame in full, ms': await frameTime(wooded, 'full'),
    'At automatic quality': await frameTime(wooded, 'automatic'),
  };
}
