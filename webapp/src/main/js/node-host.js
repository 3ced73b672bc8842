// Runs a built site's worker under Node, with the line protocol on standard input and output.
// Usage: node node-host.js SITE [full|classic]
'use strict';

const fs = require('node:fs');
const path = require('node:path');
const readline = require('node:readline');
const vm = require('node:vm');

const MASTER_DATA = 'data/master.bin.gz';
const [site = '.', bundle = 'full'] = process.argv.slice(2);
const assets = path.join(site, 'assets');

/** The pieces of an asset, got as the page gets them: by running its scripts. A broken script gives an empty one. */
function load(name) {
  const pieces = {};
  globalThis.muehleSite = { pieces };
  const stem = name.replace('/', '-');
  const files = fs.existsSync(assets) ? fs.readdirSync(assets).filter((file) => file.startsWith(stem)) : [];
  for (const file of files) {
    try {
      vm.runInThisContext(fs.readFileSync(path.join(assets, file), 'utf8'), { filename: file });
    } catch (error) {
      console.error(`${file} is damaged: ${error.message}`);
    }
  }
  return files.map((file, index) => pieces[`${name}:${index}`] ?? '');
}

const [start] = load(bundle);
if (!start) {
  console.error(`There is no ${bundle} engine in ${assets}; ./muehle build makes it.`);
  process.exit(1);
}

const input = readline.createInterface({ input: process.stdin, crlfDelay: Infinity });
const hear = (line) => port.onmessage({ data: line });
const port = {
  postMessage: (line) => process.stdout.write(`${line}\n`),
  close: () => {
    input.off('line', hear);
    process.stdin.destroy();
  },
};

start(port);
if (bundle === 'full') {
  port.onmessage({ data: load(MASTER_DATA) });
}
input.on('line', hear);
// Whoever was reading has gone.
process.stdout.on('error', () => process.exit(0));
