const js = require('@eslint/js');
const globals = require('globals');

const hosts = {
  '**/node-host.js': globals.node,
  '**/service-worker.js': { ...globals.serviceworker, VERSION: 'readonly', FILES: 'readonly' },
};

module.exports = [
  js.configs.recommended,
  { languageOptions: { sourceType: 'script' }, rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  ...Object.entries(hosts).map(([pattern, names]) => ({ files: [pattern], languageOptions: { globals: names } })),
];
