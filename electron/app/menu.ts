import { Menu, type MenuItemConstructorOptions } from 'electron';
import { ENCODINGS, type Settings } from '#shared/settings';

export interface MenuActions {
  chooseFiles(adding: boolean): void;
  chooseFolder(): void;
  showExport(): void;
  showLibrary(): void;
  addGameFolder(): void;
  openDemo(): void;
  open(path: string): void;
  change(settings: Partial<Settings>): void;
  showShortcuts(): void;
  showAbout(): void;
}

const UNIT_NAMES = { aviation: 'Knots, Feet and Nautical Miles', metric: 'Metric' };
const THEME_NAMES = { dark: 'Dark', light: 'Light', system: 'Match the System' };
const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };
const MAC_APP_ITEMS: MenuItemConstructorOptions[] = [
  SEPARATOR,
  { role: 'services' },
  SEPARATOR,
  { role: 'hide' },
  { role: 'hideOthers' },
  { role: 'unhide' },
  SEPARATOR,
  { role: 'quit' },
];

export function showMenu(settings: Settings, actions: MenuActions): void {
  const isMac = process.platform === 'darwin';
  const choices = (key: 'units' | 'encoding' | 'theme', names: Record<string, string>): MenuItemConstructorOptions[] =>
    Object.entries(names).map(([value, label]) => ({
      label,
      type: 'radio',
      checked: settings[key] === value,
      click: () => actions.change({ [key]: value }),
    }));
  // A lone & marks an access key, and would vanish from a file's name.
  const recent = settings.recent.map((path) => ({
    label: path.replaceAll('&', '&&'),
    click: () => actions.open(path),
  }));
  const about = { label: 'About Hotwash', click: () => actions.showAbout() };
  const template: MenuItemConstructorOptions[] = [
    ...(isMac ? [{ label: 'Hotwash', submenu: [about, ...MAC_APP_ITEMS] }] : []),
    {
      label: '&File',
      submenu: [
        { id: 'open', label: 'Open…', accelerator: 'CmdOrCtrl+O', click: () => actions.chooseFiles(false) },
        { label: 'Open a Folder of Replays…', accelerator: 'CmdOrCtrl+Shift+O', click: () => actions.chooseFolder() },
        { label: 'Add Replays or Notes…', click: () => actions.chooseFiles(true) },
        {
          label: 'Open Recent',
          enabled: recent.length > 0,
          submenu: [...recent, SEPARATOR, { label: 'Clear', click: () => actions.change({ recent: [] }) }],
        },
        { label: 'Open the Demo', click: () => actions.openDemo() },
        SEPARATOR,
        { label: 'Export…', accelerator: 'CmdOrCtrl+E', click: () => actions.showExport() },
        SEPARATOR,
        { label: 'Scenery Library…', accelerator: 'CmdOrCtrl+L', click: () => actions.showLibrary() },
        { label: 'Add a Game Folder…', click: () => actions.addGameFolder() },
        { id: 'encoding', label: 'Text Encoding', submenu: choices('encoding', ENCODINGS) },
        SEPARATOR,
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    ...(isMac ? [{ role: 'editMenu' } as const] : []),
    {
      label: '&View',
      submenu: [
        { id: 'units', label: 'Units', submenu: choices('units', UNIT_NAMES) },
        { label: 'Appearance', submenu: choices('theme', THEME_NAMES) },
        SEPARATOR,
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'resetZoom' },
        SEPARATOR,
        { role: 'togglefullscreen' },
      ],
    },
    ...(isMac ? [{ role: 'windowMenu' } as const] : []),
    {
      label: '&Help',
      role: 'help',
      submenu: [{ label: 'Keyboard Shortcuts', click: () => actions.showShortcuts() }, ...(isMac ? [] : [about])],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
