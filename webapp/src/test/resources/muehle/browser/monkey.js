// Clicks, types and presses keys all over the page. Arguments: the seed and the number of actions.
const [seed, actions] = arguments;
let state = seed;
const below = (bound) => ((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 8) % bound;
const pick = (choices) => choices[below(choices.length)];
const page = document.documentElement.dataset;
const KEYS = ["ArrowUp", "ArrowLeft", "Escape", "p", "l", "m", "u", "r", "?"];
const PLACES = "[data-point], [data-pit]";
const TYPED = ["d2", "3", "a7-d7", "g1xa1", "<b>", "p"];

function find(selector) {
  const scope = [...document.querySelectorAll("dialog")].pop() ?? document;
  return [...scope.querySelectorAll(selector)].filter((element) => element.offsetWidth);
}

function press(element, key) {
  element.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
}

function act() {
  const roll = below(100);
  const points = find(PLACES);
  if (points.length && roll < 75) {
    const useful = [find("[data-mark=target], [data-mark=takeable]"), find("[data-mark]"), points];
    pick(roll < 10 ? points : useful.find((some) => some.length)).click();
  } else if (points.length && roll < 80) {
    press(pick(points), pick(KEYS));
  } else if (points.length && roll < 83) {
    const field = document.getElementById("turn");
    field.value = pick(TYPED);
    press(field, "Enter");
  } else if (roll % 6 === 0 && find("select").length) {
    const list = pick(find("select"));
    list.selectedIndex = below(list.length);
    list.dispatchEvent(new Event("change"));
  } else if (roll % 6 === 1 && find("[data-nav=play]").length) {
    find("[data-nav=play]")[0].click();
  } else {
    pick(find(`button:not(${PLACES})`)).click();
  }
}

function fault() {
  if (!/^(([WB.]{24}|[WB.]{16}|[WB.]{9}) [wb] \d+ \d+$|[\dX].* [wb]\b)/i.test(page.position)) return "no position: " + page.position;
  if (!document.querySelector("main").textContent) return "an empty screen";
  const raw = document.body.textContent.match(/\b(error|status|nav|engine|prompt)\.[a-z][A-Za-z]+/);
  return raw ? "a key instead of its text: " + raw[0] : null;
}

// Files and the clipboard would leave the page.
HTMLAnchorElement.prototype.click = HTMLInputElement.prototype.click = () => {};

return (async () => {
  const positions = new Set();
  for (let action = 1; action <= actions; action++) {
    act();
    if (below(3) === 0) await new Promise((done) => setTimeout(done, 0));
    // Mostly, but not always, a player waits for the next screen.
    if (below(5) > 0) while (page.loading) await new Promise((done) => setTimeout(done, 5));
    if (fault()) throw new Error(`seed ${seed}, action ${action}: ${fault()}`);
    positions.add(page.position);
  }
  return positions.size;
})();
