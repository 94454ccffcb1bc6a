import { BrowserWindow, screen } from 'electron';
import { PRELOAD } from '../locations';
import { PAGE_URL } from './page-protocol';

export function createWindow(): BrowserWindow {
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    title: 'Hotwash',
    width: Math.min(1600, room.width),
    height: Math.min(960, room.height),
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
  const page = window.webContents;
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-navigate', (event) => event.preventDefault());
  page.session.setPermissionRequestHandler((_page, _permission, answer) => answer(false));
  void window.loadURL(PAGE_URL);
  return window;
}
