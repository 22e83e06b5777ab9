// Export and import. Python takes a few games at a time, and the page is drawn in between.

import { byId, make, write } from "./dom.js";
import { noteExport } from "./persistence.js";
import { messageOf, Refused } from "./runtime.js";
import { catalogue, tr } from "./sentences.js";
import { dateOrId, storedNames, storedText, today } from "./storage.js";

const MAX_FILE_BYTES = 100e6;
const PART = 40;

/** @typedef {import("./runtime.js").Host} Host a Transfer: see wordglass/core/pages/transfer.py */

/**
 * Wire up the page's #export, #import, #import-file, #transfer-progress and #transfer-status.
 * @param {() => Host | Promise<Host>} start is called when first needed; it may throw Refused
 * @param {() => void} imported
 * @param {() => Record<string, string>} unsaved gives what the storage has not taken, by name
 */
export function transfers(start, imported, unsaved) {
  const buttons = ["export", "import"].map((id) => byId(id, HTMLButtonElement));
  const input = byId("import-file", HTMLInputElement);
  /** @type {Host | undefined} */
  let host;

  /** @param {(host: Host) => Promise<string>} work */
  const run = async (work) => {
    for (const button of buttons) button.disabled = true;
    try {
      host ??= await start();
      host.ask("speak", catalogue);
      write(byId("transfer-status"), await work(host));
    } catch (error) {
      write(byId("transfer-status"), messageOf(error));
    } finally {
      byId("transfer-progress").hidden = true;
      for (const button of buttons) button.disabled = false;
    }
  };

  buttons[0].addEventListener("click", () => run((host) => exportAll(host, unsaved())));
  buttons[1].addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    input.value = "";
    if (file) await run((host) => importFile(host, file).finally(imported));
  });
}

/**
 * @param {Host} host
 * @param {Record<string, string>} unsaved
 */
async function exportAll(host, unsaved) {
  const texts = allTexts(Object.entries(unsaved));
  // An unsaved game shares a part with its stored beginning, which is then left out.
  const waiting = new Set(Object.keys(unsaved).map(dateOrId));
  const keys = texts.map(([name]) => (waiting.has(dateOrId(name)) ? dateOrId(name) : name));
  const parts = await inParts(tr("Exporting…"), partsOf(texts, keys), (some) =>
    host.ask("export", Object.fromEntries(some)),
  );
  const games = parts.flatMap((part) => part.games);
  const data = {
    format: parts[0].format,
    version: parts[0].version,
    settings: Object.assign({}, ...parts.map((part) => part.settings)),
    balance: parts.find((part) => part.balance)?.balance ?? null,
    games: games.sort((a, b) => (a.begun ?? Infinity) - (b.begun ?? Infinity)),
  };
  const href = URL.createObjectURL(new Blob([JSON.stringify(data)]));
  make("a", { href, download: `wordglass-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  noteExport();
  return tr(["Exported {count} game.", "Exported {count} games."], { count: games.length });
}

/**
 * Return all names and texts at this moment, so that play can go on during an export.
 * @param {string[][]} unsaved
 */
function allTexts(unsaved) {
  try {
    return [...storedNames("").map((name) => [name, storedText(name)]), ...unsaved];
  } catch (error) {
    if (unsaved.length) return unsaved; // The storage is blocked.
    const reason = /** @type {Error} */ (error).message;
    throw new Refused(tr("Nothing was exported: {reason}.", { reason }));
  }
}

/**
 * @param {Host} host
 * @param {File} file
 */
async function importFile(host, file) {
  const data = await readJson(file);
  const hasGames = Array.isArray(data?.games);
  /** @type {unknown[]} */
  const games = hasGames ? data.games : [];
  /** @param {unknown[]} some */
  const fileWith = (some) => (hasGames ? { ...data, games: some } : data);
  const checked = await inParts(tr("Checking the file…"), partsOf(games), (some, done) =>
    host.ask("check", fileWith(some), done + 1),
  );
  const reports = await inParts(tr("Importing…"), partsOf(games, checked.flat()), (some) =>
    host.ask("merge", fileWith(some)),
  );
  return reports.pop() ?? "";
}

/**
 * Divide items into parts. Those with the same key stay together, and even none make one part.
 * @template T
 * @param {T[]} items
 * @param {string[]} keys one for each item, or none
 */
function partsOf(items, keys = []) {
  /** @type {Map<string | number, T[]>} */
  const groups = new Map();
  items.forEach((item, at) => {
    const key = keys[at] ?? at;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(item);
  });
  const parts = [];
  /** @type {T[]} */
  const part = [];
  for (const group of groups.values()) {
    if (part.length >= PART) parts.push(part.splice(0));
    for (const item of group) part.push(item);
  }
  return [...parts, part];
}

/**
 * Work through the parts, showing the progress.
 * @template T, U
 * @param {string} label
 * @param {T[][]} parts
 * @param {(part: T[], done: number) => U} work also gets the number of items before the part
 */
async function inParts(label, parts, work) {
  const bar = byId("transfer-progress", HTMLProgressElement);
  write(byId("transfer-status"), label);
  bar.hidden = false;
  const results = [];
  let done = 0;
  for (const part of parts) {
    bar.value = results.length / parts.length;
    await nextTask();
    results.push(work(part, done));
    done += part.length;
  }
  return results;
}

/** Let the browser draw and take input. A timer would crawl once the tab is hidden. */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}

/** @param {File} file */
async function readJson(file) {
  if (file.size > MAX_FILE_BYTES) throw new Refused(tr("Nothing was imported: it is over 100 MB."));
  const bytes = await file.arrayBuffer();
  for (const encoding of ["utf-8", "utf-16le", "utf-16be", "windows-1252"]) {
    try {
      // The reviver walks it all, so that one nested too deeply to pass on fails here.
      return JSON.parse(
        new TextDecoder(encoding, { fatal: true }).decode(bytes),
        (_, value) => value,
      );
    } catch {} // Only the right encoding gives JSON.
  }
  throw new Refused(tr("Nothing was imported: it is not whole JSON. Choose a wordglass export."));
}
