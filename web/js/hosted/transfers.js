// Export and import. They run here, on MicroPython, which is fetched only for them.

import { isOutdated } from "../deployment.js";
import { byId, write } from "../dom.js";
import { drawStorageNote } from "../persistence.js";
import { N_, OUTDATED, tr } from "../sentences.js";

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
  const failed = async () => write(byId("transfer-status"), await whyNotLoaded());
  opener.addEventListener("click", () => load(imported, unsaved).catch(failed), { once: true });
}

async function whyNotLoaded() {
  return tr((await isOutdated()) ? OUTDATED : NOT_LOADED);
}

/** @type {(...given: Parameters<typeof offerTransfers>) => Promise<void>} */
async function load(imported, unsaved) {
  const [{ Host, Refused }, { transfers }] = await Promise.all([
    import("../runtime.js"),
    import("../transfer.js"),
  ]);
  const start = () =>
    Host.start("transfer.romfs", "transfer", "Transfer").catch(async () => {
      throw new Refused(await whyNotLoaded());
    });
  transfers(start, imported, unsaved);
  for (const id of ["export", "import"]) byId(id, HTMLButtonElement).disabled = false;
}
