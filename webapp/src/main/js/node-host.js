// Runs a built site's workers under Node, with the line protocol on standard input and output.
// Usage: node node-host.js SITE [BUNDLE]. Without a bundle, each line goes to the one that serves it.
// The engine has a thread of its own, so that this one can read `stop` meanwhile.
'use strict';

const fs = require('node:fs');
const path = require('node:path');
const readline = require('node:readline');
const vm = require('node:vm');
const { Worker, isMainThread, parentPort, receiveMessageOnPort } = require('node:worker_threads');

const DATA = { full: ['master', 'unbeatable'], sowing: ['sowing'], relatives: ['six'] };
/** Any other game is a regional one of morris. */
const BUNDLES = { 'nine-mens-morris': 'full', mangala: 'sowing', 'toguz-korgool': 'sowing' };
const [site = '.', onlyBundle] = process.argv.slice(2);
const assets = path.join(site, 'assets');

const ports = {};
const waiting = [];
/** The lines that a bundle must hear when it takes over, by option. */
const settings = new Map();
/** The same for the rules, which only the bundles of morris have. */
const rules = new Map();
let current = onlyBundle ?? 'full';
let refused = false;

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
      fs.writeSync(2, `${file} is damaged: ${error.message}\n`);
    }
  }
  return files.map((file, index) => pieces[`${name}:${index}`] ?? '');
}

function peek(index) {
  for (let next; waiting.length <= index && (next = receiveMessageOnPort(parentPort)); ) {
    waiting.push(next.message);
  }
  return waiting[index] ?? null;
}

function start(bundle) {
  const [run] = load(bundle);
  if (!run) {
    fs.writeSync(2, `There is no ${bundle} engine in ${assets}; ./muehle build makes it.\n`);
    process.exit(1);
  }
  const port = {
    peek,
    postMessage: (line) => {
      refused ||= line.startsWith('error');
      parentPort.postMessage(line);
    },
    close: () => process.exit(0),
  };
  run(port);
  for (const name of DATA[bundle] ?? []) {
    port.onmessage({ data: load(`data/${name}.bin.gz`) });
  }
  return port;
}

/** Gives a bundle a line, and tells whether it was accepted. */
function send(bundle, line) {
  refused = false;
  (ports[bundle] ??= start(bundle)).onmessage({ data: line });
  return !refused;
}

/** The reader knows the names of all games and options; the rules that can be chosen are those of morris. */
function route(line) {
  const [command, , name = '', , value = ''] = line.trim().split(/\s+/, 5);
  const option = command === 'setoption' ? name.toLowerCase() : '';
  if (['level', 'seed', 'strength'].includes(option)) {
    if (send(current, line)) {
      settings.set(option, line);
    }
  } else if (option && option !== 'game') {
    send(current, 'stop');
    if (send(current === 'sowing' ? 'reader' : current, line)) {
      rules.set(option, line);
    }
  } else if (option || command === 'uci' || command === 'read') {
    send(current, 'stop');
    if (send('reader', line) && option) {
      changeGame(BUNDLES[value.toLowerCase()] ?? 'relatives', line);
    }
  } else {
    send(current, line);
  }
}

function changeGame(bundle, line) {
  send(bundle, line);
  if (bundle !== current) {
    current = bundle;
    ['ucinewgame', ...settings.values(), ...(bundle === 'sowing' ? [] : rules.values())].forEach((setting) => send(bundle, setting));
  }
}

if (isMainThread) {
  const engine = new Worker(__filename, { argv: process.argv.slice(2) });
  engine.on('message', (line) => process.stdout.write(`${line}\n`));
  engine.on('exit', (status) => {
    process.exitCode = status;
    process.stdin.destroy();
  });
  readline
    .createInterface({ input: process.stdin, crlfDelay: Infinity })
    .on('line', (line) => engine.postMessage(line))
    .on('close', () => engine.postMessage('quit'));
  // Whoever was reading has gone.
  process.stdout.on('error', () => process.exit(0));
} else {
  ports[current] = start(current);
  parentPort.on('message', (line) => {
    for (let next = line; next !== undefined; next = waiting.shift()) {
      if (onlyBundle) {
        send(onlyBundle, next);
      } else {
        route(next);
      }
    }
  });
}
