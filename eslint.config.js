import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import globals from 'globals';
import typescript from 'typescript-eslint';

const forbid = (files, regex, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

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
  { files: ['**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.ts', '**/*.vue'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // Readers are generators that take and return nothing.
      '@typescript-eslint/no-invalid-void-type': 'off',
    },
  },
  forbid(
    ['shared/**'],
    '^(node:|electron|vue|pinia|@babylonjs|#electron)|/(electron|renderer)/',
    'shared/ is pure TypeScript.',
  ),
  forbid(
    ['renderer/**'],
    '^(node:|electron|#electron)|/electron/',
    'The page reaches the machine only through shared/ipc.ts.',
  ),
  forbid(['electron/**'], '^(vue|pinia|@babylonjs)|/renderer/', 'The main side draws nothing.'),
  { files: ['shared/**'], rules: { 'no-restricted-globals': ['error', 'window', 'document', 'process', 'Buffer'] } },
];
