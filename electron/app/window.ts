import { BrowserWindow, nativeTheme, screen } from 'electron';
import type { Settings } from '#shared/ipc/settings';
import { ICON, PRELOAD } from '../locations';
import { PAGE_URL } from './page-protocol';

/** The page may write to the clipboard, and has no other permission. It cannot read from there. */
const MAY_COPY = 'clipboard-sanitized-write';

interface Listeners {
  /** False keeps the window open. */
  closing(place: Settings['window']): boolean;
  pageCrashed(): void;
}

/** A page that keeps crashing is started again no faster than this. */
const LEAST_LIFE_MS = 5000;

/** Where it was last, as far as that is still on a screen. */
function boundsFor(last: Settings['window']): Partial<Electron.Rectangle> {
  const room = (last ? screen.getDisplayMatching(last) : screen.getPrimaryDisplay()).workArea;
  const width = Math.min(last?.width ?? 1600, room.width);
  const height = Math.min(last?.height ?? 960, room.height);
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
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#0e1217' : '#e9edf2',
    webPreferences: {
      preload: PRELOAD,
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  if (last?.maximized) window.maximize();
  window.on('close', (event) => {
    if (!listeners.closing({ ...window.getNormalBounds(), maximized: window.isMaximized() })) event.preventDefault();
  });

  window.on('page-title-updated', (event) => event.preventDefault());
  const page = window.webContents;
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-frame-navigate', (event) => event.preventDefault());
  page.on('will-attach-webview', (event) => event.preventDefault());
  page.session.setPermissionRequestHandler((_page, permission, answer) => answer(permission === MAY_COPY));
  page.session.setPermissionCheckHandler((_page, permission) => permission === MAY_COPY);
  // Chromium would download a dictionary for each language.
  page.session.setSpellCheckerLanguages([]);

  let crashedAt = -Infinity;
  page.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    listeners.pageCrashed();
    const wait = Math.max(0, crashedAt + LEAST_LIFE_MS - Date.now());
    crashedAt = Date.now() + wait;
    // Reloading from inside this event brings the whole program down.
    setTimeout(() => window.isDestroyed() || page.reload(), wait);
  });
  void window.loadURL(PAGE_URL);
  return window;
}
