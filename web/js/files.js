// The site's own files. Each is fetched once, whoever asks for it.

/** @type {Map<string, Promise<Uint8Array>>} */
const fetched = new Map();

/** @param {string} name */
export function fetchBytes(name) {
  const bytes = fetched.get(name) ?? download(name);
  fetched.set(name, bytes);
  bytes.catch(() => fetched.delete(name));
  return bytes;
}

/** @param {string} name */
export function addressOf(name) {
  return new URL(`../${name}`, import.meta.url).href;
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(addressOf(name));
  if (!response.ok) throw new Error(`${name} could not be fetched (${response.status})`);
  // Some hosts send their home page in place of a file that they do not have.
  if (response.headers.get("Content-Type")?.startsWith("text/html")) {
    throw new Error(`${name} could not be fetched (a page came instead)`);
  }
  return new Uint8Array(await response.arrayBuffer());
}
