import { BrowserWindow, screen } from 'electron';
import type { Settings } from '#shared/settings';
import { ICON, PRELOAD } from '../locations';
import { PAGE_URL } from './page-protocol';

interface Listeners {
  closing(place: Settings['window']): void;
  pageCrashed(): void;
}

/** A page that crashes again this soon would only go on doing so. */
const LEAST_LIFE_MS = 5000;

/** Where it was last, as far as that is still on a screen. */
function boundsFor(last: Settings['window']): Partial<Electron.Rectangle> {
  const room = (last ? screen.getDisplayMatching(last) : screen.getPrimaryDisplay()).workArea;
  const [width, height] = [Math.min(last?.width ?? 1600, room.width), Math.min(last?.height ?? 960, room.height)];
  if (!last) return { width, height };
  const x = Math.max(room.x, Math.min(last.x, room.x + room.width - width));
  return { x, y: Math.max(room.y, Math.min(last.y, room.y + room.height - height)), width, height };
}

export function createWindow(last: Settings['window'], listeners: Listeners): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Hotwash',
    icon: ICON,
    ...boundsFor(last),
    minWidth: 900,
    minHeight: 560,
    backgroundColor: '#0e1217',
    webPreferences: {
      preload: PRELOAD,
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  if (last?.maximized) window.maximize();
  window.on('close', () => listeners.closing({ ...window.getNormalBounds(), maximized: window.isMaximized() }));

  const page = window.webContents;
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-navigate', (event) => event.preventDefault());
  page.session.setPermissionRequestHandler((_page, _permission, answer) => answer(false));
  page.session.setPermissionCheckHandler(() => false);
  // Chromium would download a dictionary for each language.
  page.session.setSpellCheckerLanguages([]);

  let crashedAt = -Infinity;
  page.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit' || Date.now() - crashedAt < LEAST_LIFE_MS) return;
    crashedAt = Date.now();
    listeners.pageCrashed();
    // Reloading from inside this event brings the whole program down.
    setTimeout(() => page.reload());
  });
  void window.loadURL(PAGE_URL);
  return window;
}
