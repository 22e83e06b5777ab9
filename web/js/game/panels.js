// Draws each panel from its data: see wordglass/core/ui/panels/.

import { drawReview } from "../coach/review.js";
import { address, byId, make, set, write } from "../dom.js";
import { tr } from "../sentences.js";
import { drawCalendar, drawHistory } from "./past.js";
import { drawStats } from "./stats.js";

/** @typedef {import("./main.js").Game} Game */
/** @typedef {(game: Game, data: any, isNew: boolean) => void} Drawer */

/** @type {Record<string, Drawer>} */
export const PANELS = {
  menu: drawItems,
  lengths: drawItems,
  languages: drawItems,
  quiz: drawQuiz,
  archive: drawCalendar,
  history: drawHistory,
  stats: drawStats,
  review: drawReview,
  rules: drawChoices,
  settings: drawChoices,
  "open-challenge": drawForm,
  "make-challenge": drawChallenge,
};

/** @type {Drawer} */
function drawItems(game, data, isNew) {
  if (!isNew) return;
  /** @type {{key: string, label: string, detail: string, command: unknown[]}[]} */
  const items = data.items.filter((/** @type {any} */ it) => it.command[0] !== "quit");
  const buttons = items.map(({ key, label, detail, command }) => {
    const attributes = { class: "item", "data-runs": JSON.stringify(command), "data-key": key };
    const name = command[0] === "speak" ? make("span", { lang: `${command[1]}` }, label) : label;
    return make("button", attributes, name, make("span", { class: "small" }, detail));
  });
  const section = byId(game.state.panel);
  set(buttons[data.cursor], "autofocus", true);
  if (section.id === "menu") buttons.splice(-1, 0, helperItem(game));
  section.replaceChildren(make("div", { class: "items" }, ...buttons));
  if (data.about) section.append(make("p", { class: "small" }, data.about));
  section.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const named = buttons.find((it) => it.dataset.key === event.key.toUpperCase());
    if (event.ctrlKey || event.metaKey || event.key === " " || !(step || named)) return;
    event.preventDefault();
    event.stopPropagation(); // The dialog may close, and then the key would reach the board.
    if (step) buttons.at((at + step) % buttons.length)?.focus();
    else named?.click();
  };
}

/**
 * The terminal has `wordglass solve` in its place.
 * @param {Game} game
 */
function helperItem(game) {
  const button = make("button", { class: "item", "data-key": "A" }, tr("Help with another game"));
  button.addEventListener("click", async () => {
    await game.run("close");
    game.helper.open();
  });
  return button;
}

/** @type {Drawer} */
function drawChoices(game, data, isNew) {
  const section = byId(game.state.panel);
  /** @type {{name: string, label: string, choice: string, choices: string[][], about: string}[]} */
  const rows = data.rows.filter((/** @type {any} */ it) => it.name !== "tiles"); // a terminal's
  if (isNew) {
    const lines = rows.map(({ name, label, choices }) => {
      const options = choices.map(([value, text]) => make("option", { value }, text));
      const select = make("select", { id: `${section.id}-${name}` }, ...options);
      select.addEventListener("change", () => game.run("choose", name, select.value));
      const parts = [make("label", { for: select.id }, label), select];
      return make("div", { class: "choice" }, ...parts, make("p", { class: "small" }));
    });
    section.replaceChildren(...lines, make("p", { class: "mode-note", role: "status" }));
  }
  rows.forEach(({ name, choice, about }, at) => {
    byId(`${section.id}-${name}`, HTMLSelectElement).value = choice;
    write(section.children[at].children[2], about);
  });
  write(section.children[rows.length], data.note);
}

/** @type {Drawer} */
function drawQuiz(_, { summary, is_done }) {
  write(byId("summary"), summary);
  write(byId("quiz-pick"), is_done ? tr("Copy the summary") : tr("Go on"));
  set(byId("quiz-again"), "hidden", !is_done);
}

/** @type {Drawer} */
function drawForm(game, data, isNew) {
  if (!isNew) return;
  const [form] = byId(game.state.panel).getElementsByTagName("form");
  const field = /** @type {HTMLInputElement} */ (form.elements[0]);
  form.reset();
  field.value = data.text;
  form.onsubmit = (event) => {
    event.preventDefault();
    game.call("submit", field.value);
  };
}

/** @type {Drawer} */
function drawChallenge(game, data, isNew) {
  drawForm(game, data, isNew);
  /** @type {string[][]} */
  const modes = data.modes;
  const select = byId("word-mode", HTMLSelectElement);
  if (isNew) select.replaceChildren(...modes.map(([value, it]) => make("option", { value }, it)));
  const before = modes.findIndex(([value]) => value === data.mode);
  select.onchange = () => game.run("cycle", select.selectedIndex - before);
  const href = `${address()}#${data.code}`;
  const link = [tr("Send this to your friend:"), " ", make("a", { href }, href)];
  byId("link").replaceChildren(...(data.code ? link : []));
  write(byId("link-warning"), data.note);
  byId(game.state.panel).oninput = ({ target }) => {
    if (target !== select) game.run("rub_out", 1); // The link goes, since it is to another word.
  };
}
