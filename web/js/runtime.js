// Starts MicroPython with one of the site's bundles, and carries requests to its host.

import { loadMicroPython } from "../vendor/micropython.js";
import { isOutdated } from "./deployment.js";
import { fetchBytes } from "./files.js";
import { OUTDATED, tr } from "./sentences.js";
import * as storage from "./storage.js";

/** @import { MicroPython } from "../vendor/micropython.js" */

/** Python would not do what was asked. The message is for the player. */
export class Refused extends Error {}

/** The page is older than the host's deployment, and a file that it needs has gone. */
export class Outdated extends Refused {}

/** A file of words, or the later image, has yet to be fetched. */
export class Missing extends Error {}

/** The game page starts without the Python of the variants, quizzes, reviews, export and migration. */
export const LATER_IMAGE = "later.romfs";
const FIRST_IMAGE = "game.romfs";
let lacksLater = false;
let checkedVersion = -1; // of the storage, when it last had no game that needs the later image

/** @type {ReturnType<typeof startRuntime> | undefined} */
let runtime;

/** What Python may ask of the browser: see wordglass/core/pages/bridge.py. */
const browser = {
  today: storage.today,
  now: () => String(Date.now()),
  midnight: () => String(new Date().setHours(24, 0, 0, 0)),
  entropy: () => String(crypto.getRandomValues(new BigUint64Array(1))[0]),
  locales: () => navigator.languages.join(" "),
  /** @type {(text: string) => string} */
  capitals: (text) => text.toUpperCase(),
  /** @type {(text: string) => string} */
  small: (text) => text.toLowerCase(),
  /** @type {(form: string, text: string) => string} */
  normalized: (form, text) => text.normalize(form),
  version: () => storage.version,
  /** @type {(start: string, part: string, lacking: string) => string} */
  names: (start, part, lacking) => listed(() => storage.storedNames(start, part, lines(lacking))),
  /** @type {(field: number, values: string) => string} */
  having: (field, values) => listed(() => storage.namesHaving(field, lines(values))),
  /** @type {(start: string, part: string, field: number, count: number) => string} */
  highest: (...given) => listed(() => storage.highestNames(...given)),
  /** @type {(name: string) => string} */
  get: (name) => reply(() => storage.storedText(name)),
  /** @type {(name: string, text: string, replaced: string) => string} */
  replace: (name, text, replaced) => reply(() => storage.store(name, text, lines(replaced))),
};

/** A Python object that answers requests. */
export class Host {
  /**
   * Make a host in the page's one runtime, which the first call starts.
   * @param {string} image the Python to run, as a ROMFS file
   * @param {string} module
   * @param {string} type
   */
  static async start(image, module, type) {
    runtime ??= startRuntime(image).catch((error) => {
      runtime = undefined;
      throw error;
    });
    const python = await runtime;
    return patiently(python, () => new Host(python, module, type));
  }

  /**
   * @param {MicroPython} python
   * @param {string} module the host's module in wordglass.core.pages
   * @param {string} type its class
   */
  constructor(python, module, type) {
    const code = `
from wordglass.core.pages.${module} import ${type}
def answer(request, host=${type}(bridge)): return bridge.answer(host, request)
`;
    importing(() => python.runPython(code));
    this.python = python;
    this.answer = python.globals.get("answer");
  }

  /**
   * Call one of the host's methods, or throw Refused.
   * @param {string} method
   * @param {unknown[]} given
   * @returns {any}
   */
  ask(method, ...given) {
    const request = JSON.stringify([method, ...given], (_, value) => wellFormed(value));
    const { value, refused, missing } = JSON.parse(importing(() => this.answer(request)));
    if (missing) throw new Missing(missing);
    if (refused !== undefined) throw new Refused(refused);
    return value;
  }

  /**
   * Call a method that may need files of words to be fetched first.
   * @param {string} method
   * @param {unknown[]} given
   * @returns {Promise<any>}
   */
  askWithWords(method, ...given) {
    return this.withWords(() => this.ask(method, ...given));
  }

  /**
   * Do the same for any action that begins by calling one.
   * @template T
   * @param {() => T} action
   */
  withWords(action) {
    return patiently(this.python, action);
  }

  /**
   * Give Python the file that it lacks, or throw Refused.
   * @param {Missing} missing
   */
  fetchWords(missing) {
    return supply(this.python, missing);
  }
}

/**
 * Do something, and do it again with each file that it lacks.
 * @template T
 * @param {MicroPython} python
 * @param {() => T} action
 * @returns {Promise<T>}
 */
async function patiently(python, action) {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Missing)) throw error;
    await supply(python, error);
    return patiently(python, action);
  }
}

/**
 * @param {MicroPython} python
 * @param {Missing} missing
 */
async function supply(python, { message: name }) {
  const bytes = await fetchBytes(name === LATER_IMAGE ? name : `packs/${name}`).catch(async () => {
    if (await isOutdated()) throw new Outdated(tr(OUTDATED));
    throw new Refused(tr("Those words could not be loaded. Go online and reload the page."));
  });
  python.FS.mkdirTree("/packs");
  python.FS.writeFile(`/packs/${name}`, bytes);
  if (name !== LATER_IMAGE || !lacksLater) return;
  lacksLater = false;
  python.runPython(`
import vfs
from wordglass.core.pages.images import Images
with open("/packs/${name}", "rb") as file: later = vfs.VfsRom(file.read(${bytes.length}))
images = Images({at: image for image, at in vfs.mount()}["/rom"], later)
vfs.umount("/rom")
vfs.mount(images, "/rom")
`);
}

/**
 * Run some Python, or throw Missing if it needs the later image.
 *
 * A request for a variant, a quiz or a review can safely be made again. But a stored
 * variant or quiz may be read halfway through any request, and so is looked for first.
 * @template T
 * @param {() => T} run
 */
function importing(run) {
  if (!lacksLater) return run();
  if (checkedVersion !== storage.version && storage.hasVariants()) throw new Missing(LATER_IMAGE);
  checkedVersion = storage.version;
  try {
    return run();
  } catch (error) {
    throw /** @type {any} */ (error).type === "ImportError" ? new Missing(LATER_IMAGE) : error;
  }
}

/**
 * Return a refusal's message, and rethrow any other error.
 * @param {unknown} error
 */
export function messageOf(error) {
  if (error instanceof Refused) return error.message;
  throw error;
}

/** @param {string} image */
async function startRuntime(image) {
  lacksLater = image === FIRST_IMAGE;
  if (lacksLater && storage.hasVariants()) fetchBytes(LATER_IMAGE).catch(() => {}); // a head start
  const python = await load(await fetchBytes(image));
  python.registerJsModule("browser", browser);
  python.runPython(`
import sys
sys.path[:] = ["/rom", ".frozen"]
import browser
from wordglass.core.pages.bridge import Bridge
bridge = Bridge(browser, open)
`);
  return python;
}

/**
 * Start MicroPython's loader, with the user agent hidden while it looks. It refuses what calls
 * itself an old Safari, as today's Chrome on iOS does in desktop mode.
 * @param {Uint8Array} romfs
 */
function load(romfs) {
  Object.defineProperty(navigator, "userAgent", { value: "", configurable: true });
  // The heap grows as needed, and its allocator is quicker on a small one.
  const loading = loadMicroPython({ heapsize: 2 << 20, romfs });
  Reflect.deleteProperty(navigator, "userAgent");
  return loading;
}

/** @param {string} text */
function lines(text) {
  return text ? text.split("\n") : [];
}

/** @param {() => string[]} action */
function listed(action) {
  return reply(() => action().join("\n"));
}

/** @param {() => string | void} action */
function reply(action) {
  try {
    return `+${wellFormed(action() ?? "")}`;
  } catch (error) {
    return `-${/** @type {Error} */ (error).message}`;
  }
}

/**
 * Half a surrogate pair has no UTF-8, and MicroPython would be handed invalid text.
 * @param {unknown} value
 */
function wellFormed(value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}
