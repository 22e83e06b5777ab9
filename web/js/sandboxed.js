// Runs a student's Python on Pyodide, in the worker that js/scorer/sandbox.js starts.
// It can fetch nothing, so its first message brings every file.

/** @type {((request: string) => void) | undefined} */
let answer;

/** @param {Record<string, Uint8Array<ArrayBuffer>>} files by their names */
async function start(files) {
  /** @type {(name: string, type: string) => Blob} */
  const blob = (name, type) => new Blob([files[name]], { type });
  /** @param {string} name */
  const script = (name) => import(URL.createObjectURL(blob(name, "text/javascript")));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map(script),
  );
  const guarded = fetch;
  self.fetch = async (url) => new Response(blob(`${url}`.replace(/.*\//, ""), "application/wasm"));
  const python = await loadPyodide({ indexURL: "https://sandbox.invalid/", createPyodideModule });
  self.fetch = guarded;
  python.unpackArchive(files["scorer.zip"], "zip");
  const { Page } = python.pyimport("wordglass.hosts.scorers.page");
  const pack = python.toPy(files["en-5.pack"]).tobytes();
  return Page(pack, (/** @type {string} */ text) => postMessage(text)).answer;
}

self.onmessage = async ({ data }) => {
  try {
    if (answer) return answer(data);
    answer = await start(data);
    postMessage(JSON.stringify({ reply: {} }));
  } catch (error) {
    postMessage(JSON.stringify({ error: String(error) }));
  }
};
