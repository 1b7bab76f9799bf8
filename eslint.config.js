import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const asText = 'Build nodes with ui/dom.js, so that a name can never become markup.';

const inBrowser = ['functions/client/**/*.js', 'examples/games/boards/**/*.js'];

export default defineConfig(
  globalIgnores(['target', '.tools', '.aws-sam', '.parlour', 'functions/client/dist', 'tests/releases']),
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['**/*.ts'], extends: [typescript.configs.strict] },
  {
    files: inBrowser,
    languageOptions: { globals: globals.browser },
    rules: {
      'no-console': 'error',
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property, message: asText })),
      ],
    },
  },
  { ignores: inBrowser, languageOptions: { globals: globals.node } },
  // Parts of these tests run inside the page.
  { files: ['tests/browser/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['examples/**/*.ts'],
    rules: { '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }] },
  },
);
