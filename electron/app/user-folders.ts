import { app } from 'electron';
import type { UserFolders } from '../game/search';

/** Undefined for one that has been redirected to a place that is gone, where Electron throws. */
function pathOf(name: keyof UserFolders): string | undefined {
  try {
    return app.getPath(name);
  } catch {
    return undefined;
  }
}

export const userFolders = (): UserFolders => ({
  desktop: pathOf('desktop'),
  downloads: pathOf('downloads'),
  documents: pathOf('documents'),
});
