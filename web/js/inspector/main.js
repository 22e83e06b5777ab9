// Starts the inspector page, and wires up its header, its choice of lessons and its dialogs.

import { byId, make, write } from "../dom.js";
import { addressOf } from "../files.js";
import { keepOffline, ready } from "../offline.js";
import { copyLink } from "../permalinks.js";
import { Host, messageOf } from "../runtime.js";
import { chosenLanguage } from "../storage.js";
import { Display } from "./display.js";
import { Inspector, notify, placeOf } from "./inspector.js";
import { listenToShortcuts } from "./shortcuts.js";

export async function start() {
  const host = await Host.start("inspector.romfs", "inspector", "Inspector");
  byId("page").classList.remove("when-ready"); // xterm.js cannot measure what is hidden.
  const inspector = new Inspector(host, await Display.open(byId("terminal")), host.ask("offer"));
  wireHeader(inspector);
  wireMenu(inspector);
  wireNewGame(inspector);
  listenToShortcuts(inspector);
  ignoreRepeats();
  addEventListener("hashchange", () => inspector.followAddress());
  byId("loading").hidden = true; // A long game shows its own progress.
  await inspector.followAddress();
  /** @type {string[]} The game is to work offline after a visit to either page. */
  const words = JSON.parse(document.body.dataset.game ?? "")[chosenLanguage()] ?? [];
  keepOffline(words.map((pack) => addressOf(`packs/${pack}`)));
  ready();
}

/** @param {Inspector} inspector */
function wireHeader(inspector) {
  onClick(byId("to-menu"), () => inspector.view === "menu" || inspector.visit({}));
  onClick(byId("to-help"), () => byId("help", HTMLDialogElement).showModal());
  onClick(byId("dismiss"), () => {
    notify("");
    inspector.focus();
  });
  onClick(byId("copy"), () => copyLink(inspector.address.link));
}

/** @param {Inspector} inspector */
function wireMenu(inspector) {
  const { lessons, mistakes } = inspector.offer;
  for (const [kind, items] of Object.entries({ lesson: lessons, mistake: mistakes })) {
    for (const { name, title, about } of items) {
      const button = make("button", {}, make("b", {}, title), make("span", {}, about));
      onClick(button, () => inspector.visit({ [kind]: name }));
      byId(`${kind}s`).append(make("li", {}, button));
    }
  }
  onClick(byId("free-play"), () => inspector.visit(inspector.freePlay));
}

/** @param {Inspector} inspector */
function wireNewGame(inspector) {
  const dialog = byId("new-game", HTMLDialogElement);
  const [secret, mode] = [byId("secret", HTMLInputElement), byId("mode", HTMLSelectElement)];
  /** @param {import("./address.js").Place} place */
  const begin = async (place) => {
    dialog.close();
    try {
      await inspector.visit(place);
    } catch (error) {
      write(byId("problem"), messageOf(error));
      dialog.showModal();
    }
  };
  onClick(byId("to-new-game"), () => {
    [secret.value, mode.value] = [inspector.game.named.secret ?? "", inspector.game.mode];
    write(byId("problem"), "");
    dialog.showModal();
    secret.select();
  });
  byId("secret-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const [word, { named }] = [secret.value.trim() || " ", inspector.game];
    const isSame = word === named.secret && named.list; // An example keeps its English.
    begin({ secret: word, mode: mode.value, ...(isSame && { list: named.list }) });
  });
  for (const example of inspector.offer.examples) {
    const button = make("button", { class: "button" }, example.name);
    onClick(button, () => begin(placeOf(example)));
    byId("examples").append(button);
  }
}

/** These buttons put others in their place, which a double click or a held Enter would press. */
function ignoreRepeats() {
  const buttons = ":is(#menu, #lesson, #mistake) :is(button, a):not(#another), #choices";
  /** @param {MouseEvent | KeyboardEvent} event */
  const ignore = (event) => {
    const isRepeat = "key" in event ? event.key === "Enter" && event.repeat : event.detail > 1;
    if (!isRepeat || !(event.target instanceof Element && event.target.closest(buttons))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of /** @type {const} */ (["mousedown", "click", "keydown"]))
    addEventListener(type, ignore, { capture: true });
}

/**
 * @param {HTMLElement} element
 * @param {() => unknown} act
 */
function onClick(element, act) {
  element.addEventListener("click", act);
}
