import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const forbidImports = (regex, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
});

export default defineConfig(
  globalIgnores(['dist', 'lib', '.astro', '.node', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  astro.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    // `!` follows an index that the code has just checked; see docs/architecture.md.
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    files: ['{src,components,content,scripts}/**/*.{ts,tsx}'],
    ignores: ['**/*.astro/*'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },

  // A learner's file is a script whose names are called, and given, from outside it.
  {
    files: ['content/exercises/**/*.js'],
    languageOptions: { sourceType: 'script' },
    rules: { 'no-undef': 'off', '@typescript-eslint/no-unused-vars': 'off' },
  },
  {
    files: ['content/exercises/*/wrong/*.js'],
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },

  // Imports run one way: pages → content → components → engine → nothing.
  {
    files: ['components/**'],
    rules: forbidImports('/(pages|layouts|content)/', 'A component may not import a page.'),
  },
  {
    files: ['src/{site,state,worker,sandbox}/**'],
    rules: forbidImports('/(pages|layouts|content|components)/', 'Components import this code.'),
  },
  {
    files: ['src/engine/**'],
    rules: {
      ...forbidImports(
        '^[^.]|/(pages|layouts|content|components|site|state|worker|sandbox)/',
        'The engine imports nothing but itself.',
      ),
      'no-restricted-globals': ['error', 'window', 'document', 'Date', 'performance', 'process'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a Random as a parameter.' },
      ],
    },
  },
);
