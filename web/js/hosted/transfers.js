// Export and import. They run here, on MicroPython, which is fetched only for them.

import { byId, write } from "../dom.js";
import { drawStorageNote } from "../persistence.js";
import { N_, tr } from "../sentences.js";

const NOT_LOADED = N_("Export and import could not be loaded. Go online and reload the page.");

/**
 * Wire up the button that opens their dialog.
 * @param {() => void} imported
 * @param {() => Record<string, string>} unsaved
 */
export function offerTransfers(imported, unsaved) {
  const opener = byId("open-transfer");
  opener.addEventListener("click", () => byId("transfer", HTMLDialogElement).showModal());
  opener.addEventListener("click", drawStorageNote);
  const failed = () => write(byId("transfer-status"), tr(NOT_LOADED));
  opener.addEventListener("click", () => load(imported, unsaved).catch(failed), { once: true });
}

/** @type {(...given: Parameters<typeof offerTransfers>) => Promise<void>} */
async function load(imported, unsaved) {
  const [{ Host, Refused }, { transfers }] = await Promise.all([
    import("../runtime.js"),
    import("../transfer.js"),
  ]);
  const start = () =>
    Host.start("transfer.romfs", "transfer", "Transfer").catch(() => {
      throw new Refused(tr(NOT_LOADED));
    });
  transfers(start, imported, unsaved);
  for (const id of ["export", "import"]) byId(id, HTMLButtonElement).disabled = false;
}
