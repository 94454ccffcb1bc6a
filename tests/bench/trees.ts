import { join } from 'node:path';
import { emptyLibrary } from '#shared/formats/library/schema';
import { launch } from '../support/app';
import { scratchFile, scratchTree } from '../support/files';
import { percentile } from '../support/recordings';
import { smallTree } from '../support/speedtree';
import { flight, replayText, sortie } from '../support/yfs';
import { meterFor } from './frames';

/** A frame's cost with so many trees at random places, all in view and from 100 to 700 m away. */
async function costOf(count, file) {
  const spots = Array.from({ length: count }, () => {
    const ahead = 100 + 600 * Math.random();
    return [(Math.random() - 0.5) * ahead, ahead, 360 * Math.random(), 1];
  });
  const library = { ...emptyLibrary(), maps: [{ name: 'TEST', placements: [{ file, spots }] }] };
  const replay = replayText({ objects: [sortie({ samples: flight(0, 300, () => ({ at: [0, 30, 0] })) })] });
  const window = await launch([scratchFile('a.yfs', replay)], {
    profile: scratchTree({ 'library.json': JSON.stringify(library) }),
  });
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
    rate: percentile(
      rounds.map(({ frames }) => frames.length / 4),
      0.5,
    ),
    calls: Math.max(...rounds[0].frames.map(({ calls }) => calls)),
  };
}

/** `file` is an .srt file; by default a made-up tree of four triangles. */
export async function measureTrees(file = join(scratchTree({ 'tree.srt': smallTree() }), 'tree.srt')) {
  const bare = await costOf(0, file);
  const columns = {};
  for (const count of [500, 5000]) {
    const wooded = await costOf(count, file);
    columns[`${count} trees`] = {
      'Added script a frame, ms': wooded.ms - bare.ms,
      'Added draw calls': wooded.calls - bare.calls,
      'Frames a second': wooded.rate,
    };
  }
  return columns;
}
