// Starts a page, or says why it cannot. The pages hold this inline, since it has to run when
// none of their files can be fetched. For the same reason its sentences are in English.

/**
 * Run the `start` of a page's main script. If that fails, say why in the element #loading.
 * @param {string} script
 * @param {() => Promise<boolean>} isOutdated from deployment.js, which cannot be imported here
 */
export async function launch(script, isOutdated) {
  const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
  if (location.protocol === "file:") {
    loading.textContent =
      "This page must be served over HTTP, not opened as a file. Put its folder on a web host, " +
      "or run “python3 -m http.server -b 127.0.0.1” there and open http://127.0.0.1:8000.";
    return;
  }
  try {
    await (await import(new URL(script, location.href).href)).start();
  } catch (error) {
    loading.textContent = (await isOutdated())
      ? "This site has been updated. Reload or reopen this page."
      : `${loading.dataset.failed} (${/** @type {Error} */ (error).message})`;
  }
}
