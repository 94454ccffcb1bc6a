import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app } from 'electron';
import * as v from 'valibot';
import { DEMO } from '../locations';

const ArrivalSchema = v.object({ files: v.array(v.string()), gameFolders: v.array(v.string()) });

/** What one start of the program, or one double-click, asks for. */
export type Arrival = v.InferOutput<typeof ArrivalSchema>;

/** Windows and macOS hand over files that were selected together one by one, within about this long of each other. */
const TOGETHER_MS = 1200;

/** The desktop entry that electron-builder writes lets a file manager pass URLs. */
const pathOf = (word: string): string => (/^file:\/\/(localhost)?\//.test(word) ? fileURLToPath(word) : resolve(word));

/** Unpackaged, the first word that is no switch is the app's own folder. */
export function ownArguments(): string[] {
  const words = process.argv.slice(1);
  return process.defaultApp
    ? words.toSpliced(
        words.findIndex((word) => !word.startsWith('-')),
        1,
      )
    : words;
}

/**
 * Gathers files from this start, from later ones, and from macOS. Must run before the app is ready. Null if Hotwash is
 * running already, and has been handed the files; or else what takes the listener, which first hears of any that waited.
 */
export function gatherArrivals(): ((listener: (arrival: Arrival) => void) => void) | null {
  const words = ownArguments();
  const own: Arrival = {
    files: words.includes('--demo') ? [DEMO] : words.filter((word) => !word.startsWith('-')).map(pathOf),
    gameFolders: words.filter((word) => word.startsWith('--game=')).map((word) => resolve(word.slice(7))),
  };
  if (!app.requestSingleInstanceLock(own)) return null;

  let [latest, latestAt] = [own, Date.now()];
  let listener: ((arrival: Arrival) => void) | null = null;
  function arrive({ files, gameFolders }: Arrival): void {
    const earlier = !listener || Date.now() - latestAt < TOGETHER_MS ? latest.files : [];
    [latest, latestAt] = [
      { files: [...earlier, ...files], gameFolders: [...latest.gameFolders, ...gameFolders] },
      Date.now(),
    ];
    listener?.(latest);
  }
  app.on('second-instance', (_event, _words, _folder, data) => v.is(ArrivalSchema, data) && arrive(data));
  app.on('open-file', (event, file) => {
    event.preventDefault();
    arrive({ files: [file], gameFolders: [] });
  });
  return (wanted) => (listener = wanted)(latest);
}
