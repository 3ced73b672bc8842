// Starts the page. The build puts `muehleSite` before this script: the languages, and the files of each asset.
// Everything else is loaded by tags, because a page on file:// cannot fetch.
'use strict';

muehleSite.load = (name, index, loaded, failed) => {
  const file = muehleSite.files[name][index];
  const isStyle = file.endsWith('.css');
  // A second request goes past the HTTP cache, which may have kept a piece that was cut off.
  const src = muehleSite.asked[file] ? `${file}?${Date.now()}` : file;
  muehleSite.asked[file] = true;
  const tag = document.createElement(isStyle ? 'link' : 'script');
  Object.assign(tag, isStyle ? { rel: 'stylesheet', href: src } : { src }, { nonce: 'muehle' });
  tag.onload = () => {
    if (isStyle) {
      muehleSite.pieces[`${name}:${index}`] = true;
    } else {
      tag.remove();
    }
    loaded();
  };
  tag.onerror = () => {
    tag.remove();
    failed();
  };
  document.head.append(tag);
};

muehleSite.fail = () => {
  const failure = document.getElementById('failure');
  failure.hidden = false;
  failure.querySelector('button').onclick = () => location.reload();
};

{
  // Only a guess at the bundle that the address needs; a wrong one hands over to the right one.
  const guesses = {
    friend: /[#&](friend=|opponent=friend\b|view=(friends?|table)\b)/,
    learn: /[#&](puzzle=|lesson=|view=(puzzles|learn)\b)/,
    study: /[#&]view=(analysis|setup|games|record|settings|help)\b/,
    sowing: /[#&]game=(mangala|toguz-korgool)\b/,
    relatives: /[#&]game=(?!nine)/,
  };
  const name = `page-${Object.keys(guesses).find((key) => guesses[key].test(location.hash)) || 'morris'}`;
  if (muehleSite.serviceWorker) {
    // If it fails there is no bundle below, and that is reported.
    const nothing = () => {};
    muehleSite.load(name, 0, nothing, nothing);
  }
  // This event waits for the bundle and for the style sheet.
  addEventListener('load', () => (muehleSite.pieces[`${name}:0`] || muehleSite.fail)(''));
}
