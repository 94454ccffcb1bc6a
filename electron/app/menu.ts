import { Menu, type MenuItemConstructorOptions } from 'electron';
import { CHOICES, type Settings } from '#shared/ipc/settings';
import type { MessageCode } from '#shared/model/message';
import { LANGUAGES } from '#shared/text/languages';
import { t } from './language';

export interface MenuActions {
  chooseFiles(adding: boolean): void;
  chooseFolder(): void;
  showExport(): void;
  showLogbook(): void;
  showLibrary(): void;
  addGameFolder(): void;
  openDemo(): void;
  open(path: string): void;
  change(settings: Partial<Settings>): void;
  showShortcuts(): void;
  showAbout(): void;
}

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };

type Role = MessageCode extends infer Code ? (Code extends `role.${infer Name}` ? Name : never) : never;

/** Electron labels these in English only. */
const roles = (...names: (Role | '-')[]): MenuItemConstructorOptions[] =>
  names.map((role) => (role === '-' ? SEPARATOR : { role, label: t(`role.${role}`) }));

const roleMenu = (role: Role, ...items: (Role | '-')[]): MenuItemConstructorOptions => ({
  ...roles(role)[0],
  submenu: roles(...items),
});

export function showMenu(settings: Settings, actions: MenuActions): void {
  const isMac = process.platform === 'darwin';
  const choices = <Key extends keyof typeof CHOICES>(
    key: Key,
    labelOf: (value: (typeof CHOICES)[Key][number]) => string,
  ): MenuItemConstructorOptions[] =>
    CHOICES[key].map((value) => ({
      label: labelOf(value),
      type: 'radio',
      checked: settings[key] === value,
      click: () => actions.change({ [key]: value }),
    }));
  // A lone & marks an access key, and would vanish from a file's name.
  const recent = settings.recent.map((path) => ({
    label: path.replaceAll('&', '&&'),
    click: () => actions.open(path),
  }));
  const about = { label: t('menu.about'), click: () => actions.showAbout() };
  const template: MenuItemConstructorOptions[] = [
    ...(isMac
      ? [
          {
            label: 'Hotwash',
            submenu: [about, ...roles('-', 'services', '-', 'hide', 'hideOthers', 'unhide', '-', 'quit')],
          },
        ]
      : []),
    {
      label: t('menu.file'),
      submenu: [
        { label: t('menu.logbook'), accelerator: 'CmdOrCtrl+B', click: () => actions.showLogbook() },
        { id: 'open', label: t('menu.open'), accelerator: 'CmdOrCtrl+O', click: () => actions.chooseFiles(false) },
        { label: t('menu.openFolder'), accelerator: 'CmdOrCtrl+Shift+O', click: () => actions.chooseFolder() },
        { label: t('menu.add'), click: () => actions.chooseFiles(true) },
        {
          label: t('menu.recent'),
          enabled: recent.length > 0,
          submenu: [...recent, SEPARATOR, { label: t('menu.clear'), click: () => actions.change({ recent: [] }) }],
        },
        { label: t('menu.demo'), click: () => actions.openDemo() },
        SEPARATOR,
        { label: t('menu.export'), accelerator: 'CmdOrCtrl+E', click: () => actions.showExport() },
        SEPARATOR,
        { label: t('menu.library'), accelerator: 'CmdOrCtrl+L', click: () => actions.showLibrary() },
        { label: t('menu.addGame'), click: () => actions.addGameFolder() },
        {
          id: 'encoding',
          label: t('menu.encoding'),
          submenu: choices('encoding', (encoding) => t(`encoding.${encoding}`)),
        },
        SEPARATOR,
        ...roles(isMac ? 'close' : 'quit'),
      ],
    },
    ...(isMac ? [roleMenu('editMenu', 'undo', 'redo', '-', 'cut', 'copy', 'paste', 'selectAll')] : []),
    {
      label: t('menu.view'),
      submenu: [
        { id: 'units', label: t('menu.units'), submenu: choices('units', (units) => t(`units.${units}`)) },
        { label: t('menu.appearance'), submenu: choices('theme', (theme) => t(`menu.${theme}`)) },
        {
          id: 'language',
          label: t('menu.language'),
          submenu: choices('language', (code) => (code === 'system' ? t('menu.system') : LANGUAGES[code])),
        },
        ...roles('-', 'zoomIn', 'zoomOut', 'resetZoom', '-', 'togglefullscreen'),
      ],
    },
    ...(isMac ? [roleMenu('windowMenu', 'minimize', 'zoom', '-', 'front')] : []),
    {
      label: t('menu.help'),
      role: 'help',
      submenu: [{ label: t('menu.shortcuts'), click: () => actions.showShortcuts() }, ...(isMac ? [] : [about])],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
