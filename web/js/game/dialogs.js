// The dialogs: more games, stats, settings and giving up.

import { byId, copy, make, write } from "../dom.js";
import { messageOf, Refused } from "../runtime.js";
import { tr } from "../sentences.js";
import { today } from "../storage.js";
import { chart, headline } from "./stats.js";

const MAX_FILE_BYTES = 100e6;

/** @typedef {import("./main.js").Game} Game */

/**
 * Wire up the dialogs. Those with `data-panel` show the interface's panel of the same name.
 * @param {Game} game
 */
export function dialogs(game) {
  const choices = game.host.ask("choices");
  moreGames(game, choices);
  settings(game, choices.settings);
  transfers(game);
  byId("give-up").addEventListener("click", () => game.run("give_up"));

  /** @param {string} name */
  const open = (name) => {
    const dialog = byId(name, HTMLDialogElement);
    if ("panel" in dialog.dataset) return game.run("show", name);
    for (const status of dialog.querySelectorAll("[role=status]")) write(status, "");
    if (name === "stats") drawStats(game);
    if (name === "more") {
      byId("length", HTMLSelectElement).value = `${game.length}`;
      byId("date", HTMLInputElement).value = today();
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
    dialog.addEventListener("close", () => {
      if (!dialog.open && game.state.panel === dialog.id) game.run("close");
    });
  }
}

/**
 * @param {Game} game
 * @param {{lengths: number[], first: string}} choices
 */
function moreGames(game, { lengths, first }) {
  const length = byId("length", HTMLSelectElement);
  const date = byId("date", HTMLInputElement);
  for (const count of lengths) {
    length.append(make("option", { value: count }, tr("{count} letters", { count })));
  }
  date.min = first;
  /** @param {import("./main.js").Request} request */
  const play = async (request) => {
    await game.open({ length: Number(length.value), ...request });
    byId("more", HTMLDialogElement).close();
  };
  onSubmit("length-form", (button) => play({ kind: button ?? "daily" }));
  onSubmit("archive-form", () => play({ kind: "daily", date: date.value }));
  onSubmit("code-form", () =>
    play({ code: byId("code", HTMLInputElement).value.split("#").pop() }),
  );
  onSubmit("challenge-form", async () => {
    const [word, mode] = [byId("word", HTMLInputElement), byId("word-mode", HTMLSelectElement)];
    const link = new URL(
      `#${await game.host.askWithWords("code", word.value, mode.value)}`,
      location.href,
    );
    const copied = await copy(link.href);
    return [
      tr(copied ? "Copied:" : "Send this link:"),
      " ",
      make("a", { href: link.href }, link.href),
    ];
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
 * @param {[name: string, label: string, choices: [value: string, text: string][]][]} rows
 */
function settings(game, rows) {
  for (const [name, label, choices] of rows) {
    const options = choices.map(([value, text]) => make("option", { value }, text));
    const select = make("select", { name, id: `setting-${name}` }, ...options);
    select.addEventListener("change", () => game.run("choose", name, select.value));
    byId("choices").append(make("label", { for: select.id }, label), select);
  }
}

/** @param {Game} game */
function drawStats(game) {
  try {
    /** @type {import("./stats.js").Figures[]} */
    const kinds = game.host.ask("stats");
    const sections = kinds.flatMap((it) => [
      make("h3", {}, it.name),
      ...(it.played ? [headline(it), chart(it)] : [make("p", {}, tr("No finished games yet."))]),
    ]);
    byId("all-stats").replaceChildren(...sections);
  } catch (error) {
    write(byId("all-stats"), tr("There are no stats: {reason}.", { reason: messageOf(error) }));
  }
}

/** @param {Game} game */
function transfers(game) {
  onSubmit("transfer-form", async () => {
    await announceWait(tr("Exporting…"));
    const data = game.host.ask("export");
    const { format, version, games } = data; // MicroPython's dicts have no order.
    const href = URL.createObjectURL(new Blob([JSON.stringify({ format, version, ...data })]));
    make("a", { href, download: `wordglass-${today()}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return [tr(["Exported {count} game.", "Exported {count} games."], { count: games.length })];
  });
  const input = byId("import-file", HTMLInputElement);
  byId("import").addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    await announceWait(tr("Importing…"));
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
  write(byId("transfer-status"), `${message} ${tr("A long history can take half a minute.")}`);
  await new Promise((resolve) => setTimeout(resolve, 50));
}

/** @param {File} file */
async function readJson(file) {
  if (file.size > MAX_FILE_BYTES) throw new Refused(tr("Nothing was imported: it is over 100 MB."));
  const bytes = await file.arrayBuffer();
  for (const encoding of ["utf-8", "utf-16le", "utf-16be", "windows-1252"]) {
    try {
      // The reviver walks it all, so that one nested too deeply to pass on fails here.
      return JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes), (_, it) => it);
    } catch {} // Only the right encoding gives JSON.
  }
  throw new Refused(tr("Nothing was imported: it is not whole JSON. Choose a wordglass export."));
}
