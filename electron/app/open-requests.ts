import { app } from 'electron';
import * as v from 'valibot';
import { LANGUAGE_CODES } from '#shared/text/languages';

const OpenRequestSchema = v.object({
  files: v.array(v.string()),
  gameFolders: v.array(v.string()),
  language: v.optional(v.picklist(LANGUAGE_CODES)),
});

/** What one start of the program, or one double-click, asks for. */
export type OpenRequest = v.InferOutput<typeof OpenRequestSchema>;

/** Windows and macOS hand over files that were selected together one by one, within about this long of each other. */
const TOGETHER_MS = 1200;

/**
 * Gathers files from this start, from later ones, and from macOS. Must run before the app is ready. Returns a function
 * that sets the listener, and calls it at once with the files so far. Returns null if Hotwash is running already: that
 * process has then been handed the files.
 */
export function listenForOpenRequests(own: OpenRequest): ((listener: (request: OpenRequest) => void) => void) | null {
  if (!app.requestSingleInstanceLock(own)) return null;

  let latest = own;
  let latestAt = Date.now();
  let listener: ((request: OpenRequest) => void) | null = null;
  function receive({ files, gameFolders, language = latest.language }: OpenRequest): void {
    const earlier = !listener || Date.now() - latestAt < TOGETHER_MS ? latest.files : [];
    latest = { files: [...earlier, ...files], gameFolders: [...latest.gameFolders, ...gameFolders], language };
    latestAt = Date.now();
    listener?.(latest);
  }
  app.on('second-instance', (_event, _words, _folder, data) => v.is(OpenRequestSchema, data) && receive(data));
  app.on('open-file', (event, file) => {
    event.preventDefault();
    receive({ files: [file], gameFolders: [] });
  });
  return (wanted) => (listener = wanted)(latest);
}
