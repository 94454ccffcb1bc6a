import { builtinModules } from 'node:module';
import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import globals from 'globals';
import typescript from 'typescript-eslint';

const MACHINE = [
  `^(node:|(${builtinModules.join('|')}|electron)$|#electron/)|/electron/`,
  'Only electron/ touches the machine.',
];
const VIEWS = ['^(vue|pinia|reka-ui|@vueuse/|@lucide/)|/renderer/', 'Only renderer/ draws.'];
const BABYLON = ['^@babylonjs/', 'Only renderer/scene/gl/ uses Babylon.js.'];
const CHARTS = ['^chart\\.js', 'Only renderer/common/charts/ uses Chart.js.'];
const ELECTRON = ['^electron$|/app/', 'This runs in plain Node too, so only electron/app/ may use Electron.'];
const PARSERS = ['formats/(yfs|fld|openzone|speedtree|srf|dnm|scenery)', 'Files are parsed on the main side.'];
const SIBLING = ['^\\.\\./(?!\\.\\./)|/features/', 'No feature imports another. renderer/app composes them.'];
const DESKTOP = ['host/(desktop|page)', 'Only an entry point chooses the host.'];

/** Each folder may import only those before it. */
const SHARED = [
  'geometry',
  'model',
  'formats',
  'analysis',
  'merge',
  'notes',
  'logbook',
  'text',
  'exports',
  'document',
  'ipc',
];
const RENDERER = ['host', 'stores', 'common', 'scene', 'features', 'app'];

const laterThan = (layer, layers) =>
  layer === layers.at(-1)
    ? []
    : [[`^(\\.\\./)+(${layers.slice(layers.indexOf(layer) + 1).join('|')})/`, `The order is ${layers.join(' → ')}.`]];

const inRenderer = (layer) => [MACHINE, PARSERS, DESKTOP, ...laterThan(layer, RENDERER)];

/** For each file the last entry that matches it holds, so the narrower ones come later. */
const BOUNDARIES = [
  ...SHARED.map((layer) => [`shared/${layer}/**`, MACHINE, VIEWS, BABYLON, CHARTS, ...laterThan(layer, SHARED)]),
  ['electron/**', VIEWS, BABYLON, CHARTS, ELECTRON],
  ['electron/{app/**,preload.ts}', VIEWS, BABYLON, CHARTS],
  ['renderer/**', MACHINE, PARSERS, BABYLON, CHARTS],
  ...RENDERER.map((layer) => [`renderer/${layer}/**`, ...inRenderer(layer), BABYLON, CHARTS]),
  ['renderer/features/**', ...inRenderer('features'), BABYLON, CHARTS, SIBLING],
  ['renderer/scene/gl/**', ...inRenderer('scene'), CHARTS],
  ['renderer/common/charts/**', ...inRenderer('common'), BABYLON],
].map(([files, ...forbidden]) => ({
  files: [files],
  rules: {
    'no-restricted-imports': ['error', { patterns: forbidden.map(([regex, message]) => ({ regex, message })) }],
    // That rule does not see import().
    'no-restricted-syntax': [
      'error',
      ...forbidden.map(([regex, message]) => ({
        selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\x2f')}/]`,
        message,
      })),
    ],
  },
}));

export default [
  { ignores: ['out', 'dist'] },
  js.configs.recommended,
  ...typescript.configs.strict,
  ...vue.configs['flat/essential'],
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: typescript.parser }, globals: globals.browser },
    rules: { 'vue/no-v-html': 'error' },
  },
  { files: ['**/*.js', 'tests/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.ts', '**/*.vue'],
    ignores: ['tests/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // Readers are generators that take and return nothing.
      '@typescript-eslint/no-invalid-void-type': 'off',
    },
  },
  {
    files: ['tests/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: ':not(AwaitExpression) > CallExpression[callee.object.name=fc][callee.property.name=assert]',
          message: 'Await it, or the test ends before the property is checked.',
        },
      ],
    },
  },
  ...BOUNDARIES,
  {
    files: ['renderer/**'],
    ignores: ['renderer/host/desktop.ts'],
    rules: { 'no-restricted-properties': ['error', { property: 'hotwash', message: 'Use the Host.' }] },
  },
  {
    files: ['renderer/**/*.vue'],
    rules: {
      // Names and formats are the same in every language.
      'vue/no-bare-strings-in-template': [
        'error',
        {
          allowlist: ['Hotwash', 'Tacview', 'HTML', 'CSV', 'YFS', 'ZIP', 'PNG', 'G', ...'≈·→×°━–★✶›0/:,.●()\u00a0'],
          attributes: { '/.+/': ['title', 'label', 'aria-label', 'placeholder', 'alt'] },
        },
      ],
    },
  },
  {
    files: ['shared/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'fetch', 'process', 'Buffer'] },
  },
];
