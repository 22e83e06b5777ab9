// Runs the Python coach on Pyodide, off the page's thread. See client.js for the messages.

import createPyodideModule from "../../vendor/pyodide.asm.js";
import { loadPyodide } from "../../vendor/pyodide.js";

const ASSETS = new URL("../../", import.meta.url);
const PYODIDE = new URL("../../vendor/pyodide.js", import.meta.url);
const fromNetwork = fetch;
/** @type {Map<string, Blob>} */
const downloaded = new Map();

/**
 * @param {string} path
 * @param {(bytes: number) => void} [count]
 */
async function download(path, count) {
  const { href } = new URL(path, ASSETS);
  const response = await fromNetwork(href);
  if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, onward) {
      count?.(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": path.endsWith(".wasm") ? "application/wasm" : "text/plain" };
  const blob = await new Response(response.body.pipeThrough(counter), { headers }).blob();
  downloaded.set(href, blob);
  return blob;
}

/** @param {string} path */
async function bytesOf(path) {
  const blob = downloaded.get(new URL(path, ASSETS).href) ?? (await download(path));
  return new Uint8Array(await blob.arrayBuffer());
}

async function start() {
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(await (await download("coach.json")).text());
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let done = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    done += bytes;
    postMessage({ loaded: done / total });
  };
  await Promise.all(Object.keys(sizes).map((path) => download(path, count)));
  if (done !== total) throw new Error("its files are damaged");
  // Pyodide reports neither progress nor a failed download, so it is handed what is here.
  self.fetch = async (url) => new Response(downloaded.get(String(url)));
  const indexURL = new URL(".", PYODIDE).href;
  const python = await loadPyodide({ indexURL, createPyodideModule });
  python.unpackArchive(await bytesOf("coach.zip"), "zip");
  const { answer_text } = python.pyimport("wordglass.hosts.web_worker");
  const files = performance.getEntriesByType("resource").map((entry) => entry.name);
  postMessage({ kept: [import.meta.url, ...files] });
  return { python, answer_text };
}

const starting = start();

self.onmessage = async ({ data: request }) => {
  try {
    const { python, answer_text } = await starting;
    const pack = `${request.list}-${request.length}.pack`;
    python.FS.writeFile(pack, await bytesOf(`packs/${pack}`));
    const reply = JSON.parse(answer_text(JSON.stringify(request), pack));
    postMessage({ reply, kept: [new URL(`packs/${pack}`, ASSETS).href] });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
