import { app } from 'electron';
import * as v from 'valibot';

const ArrivalSchema = v.object({ files: v.array(v.string()), gameFolders: v.array(v.string()) });

/** What one start of the program, or one double-click, asks for. */
export type Arrival = v.InferOutput<typeof ArrivalSchema>;

/** Windows and macOS hand over files that were selected together one by one, within about this long of each other. */
const TOGETHER_MS = 1200;

/**
 * Gathers files from this start, from later ones, and from macOS. Must run before the app is ready. Null if Hotwash is
 * running already, and has been handed the files; or else what takes the listener, which first hears of any that waited.
 */
export function gatherArrivals(own: Arrival): ((listener: (arrival: Arrival) => void) => void) | null {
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
