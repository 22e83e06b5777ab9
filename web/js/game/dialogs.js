// The dialogs: more games, stats, settings and giving up.

import { byId, copy, make, write } from "../dom.js";
import { messageOf, Refused } from "../runtime.js";
import { today } from "../storage.js";
import { chart, headline } from "./stats.js";

const MAX_FILE_BYTES = 100e6;

/** @type {Record<string, string>} */
const LABELS = {
  theme: "Theme",
  mode: "Mode",
  motion: "Motion",
  layout: "Keyboard",
  share: "Share as",
};

/** @typedef {import("./main.js").Game} Game */

/**
 * Wire up the dialogs, and return the function that opens one.
 * @param {Game} game
 */
export function dialogs(game) {
  const offer = game.host.ask("offer");
  moreGames(game, offer);
  settings(game, offer.choices);
  transfers(game);
  byId("give-up").addEventListener("click", () => game.draw(game.host.ask("give_up")));

  /** @param {string} name */
  const open = (name) => {
    const dialog = byId(name, HTMLDialogElement);
    for (const status of dialog.querySelectorAll("[role=status]")) write(status, "");
    if (name === "stats") drawStats(game);
    if (name === "more") byId("length", HTMLSelectElement).value = `${game.length}`;
    for (const select of dialog.querySelectorAll("select[data-setting]")) {
      if (select instanceof HTMLSelectElement) select.value = game.state.settings[select.name];
    }
    dialog.showModal();
  };
  for (const button of document.querySelectorAll("button[data-opens]")) {
    button.addEventListener("click", (event) => {
      // A dialog hands the focus back when it closes, and after a click Enter should still guess.
      if (button instanceof HTMLElement && /** @type {MouseEvent} */ (event).detail) button.blur();
      open(button.getAttribute("data-opens") ?? "");
    });
  }
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("click", ({ target }) => {
      if (target === dialog || /** @type {Element} */ (target).closest("[data-closes]"))
        dialog.close();
    });
  }
  return open;
}

/**
 * @param {Game} game
 * @param {{lengths: number[], first: string}} offer
 */
function moreGames(game, { lengths, first }) {
  const length = byId("length", HTMLSelectElement);
  const date = byId("date", HTMLInputElement);
  length.append(...lengths.map((it) => make("option", { value: it }, `${it} letters`)));
  date.min = first;
  date.value = today();
  /** @type {(what: string, detail?: string) => Promise<void>} */
  const play = async (what, detail) => {
    await game.open(what, Number(length.value), detail);
    byId("more", HTMLDialogElement).close();
  };
  onSubmit("length-form", (button) => play(button === "practice" ? "practice" : "daily"));
  onSubmit("archive-form", () => play("daily", date.value));
  onSubmit("code-form", () =>
    play("challenge", byId("code", HTMLInputElement).value.split("#").pop()),
  );
  onSubmit("challenge-form", async () => {
    const [word, mode] = [byId("word", HTMLInputElement), byId("word-mode", HTMLSelectElement)];
    const link = new URL(
      `#${await game.host.askWithWords("code", word.value, mode.value)}`,
      location.href,
    );
    const copied = await copy(link.href);
    return [copied ? "Copied: " : "Send this link: ", make("a", { href: link.href }, link.href)];
  });
}

/**
 * Run an action when a form is submitted, and show its result or its refusal in the form.
 * @param {string} id
 * @param {(button: string | null | undefined) => Promise<(Node | string)[] | void>} action
 */
function onSubmit(id, action) {
  const form = byId(id);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const result = await action(event.submitter?.getAttribute("value")).catch((it) => [
      messageOf(it),
    ]);
    form.querySelector("[role=status]")?.replaceChildren(...(result ?? []));
  });
}

/**
 * @param {Game} game
 * @param {Record<string, string[]>} choices
 */
function settings(game, choices) {
  for (const [name, label] of Object.entries(LABELS)) {
    const options = choices[name].map((choice) => make("option", {}, choice));
    const select = make(
      "select",
      { name, id: `setting-${name}`, "data-setting": true },
      ...options,
    );
    select.addEventListener("change", () => game.draw(game.host.ask("choose", name, select.value)));
    byId("choices").append(make("label", { for: select.id }, label), select);
  }
  byId("settings").addEventListener("close", () => game.draw(game.host.ask("apply_mode")));
}

/** @param {Game} game */
function drawStats(game) {
  try {
    /** @type {import("./stats.js").Figures[]} */
    const kinds = game.host.ask("stats");
    const sections = kinds.flatMap((figures) => {
      const latest = figures.name.toLowerCase() === game.state.kind ? game.state.outcome : null;
      const body = figures.played ? [headline(figures), chart(figures, latest)] : [];
      return [
        make("h3", {}, figures.name),
        ...(figures.played ? body : [make("p", {}, "No finished games yet.")]),
      ];
    });
    byId("all-stats").replaceChildren(...sections);
  } catch (error) {
    write(byId("all-stats"), `There are no stats: ${messageOf(error)}.`);
  }
}

/** @param {Game} game */
function transfers(game) {
  onSubmit("transfer-form", async () => {
    await announceWait("Exporting…");
    const data = game.host.ask("export");
    const { format, version, games } = data; // MicroPython's dicts have no order.
    const href = URL.createObjectURL(new Blob([JSON.stringify({ format, version, ...data })]));
    make("a", { href, download: `wordglass-${today()}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return [`Exported ${games.length} game${games.length === 1 ? "" : "s"}.`];
  });
  const input = byId("import-file", HTMLInputElement);
  byId("import").addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    await announceWait("Importing…");
    try {
      const state = game.host.ask("merge", await readJson(file));
      game.draw(state);
      write(byId("transfer-status"), state.report);
    } catch (error) {
      write(byId("transfer-status"), messageOf(error));
    }
    input.value = "";
    drawStats(game);
  });
}

/**
 * Show a message before Python holds the page, which it does for some seconds per thousand games.
 * @param {string} message
 */
async function announceWait(message) {
  write(byId("transfer-status"), `${message} A long history can take half a minute.`);
  await new Promise((resolve) => setTimeout(resolve, 50));
}

/** @param {File} file */
async function readJson(file) {
  if (file.size > MAX_FILE_BYTES) throw new Refused("Nothing was imported: it is over 100 MB.");
  const bytes = await file.arrayBuffer();
  for (const encoding of ["utf-8", "utf-16le", "utf-16be", "windows-1252"]) {
    try {
      // The reviver walks it all, so that one nested too deeply to pass on fails here.
      return JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes), (_, it) => it);
    } catch {} // Only the right encoding gives JSON.
  }
  throw new Refused("Nothing was imported: it is not whole JSON. Choose a wordglass export.");
}
