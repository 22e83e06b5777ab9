// Named texts in the browser's storage. Python chooses the names: see wordglass/hosts/shelf.py.
// Each function throws an Error fit to show when the storage is blocked or full.

const PREFIX = "wordglass/1/";

/**
 * Return, in order, the names that begin with `start` and contain `part`.
 * @param {string} start
 */
export function storedNames(start, part = "") {
  return use((storage) => Object.keys(storage))
    .filter((key) => key.startsWith(PREFIX + start) && key.includes(part) && !key.includes("\n"))
    .map((key) => key.slice(PREFIX.length))
    .sort();
}

/** @param {string} name */
export function storedText(name) {
  return use((storage) => storage.getItem(PREFIX + name) ?? "");
}

/**
 * Keep a text, and only then remove those that it replaces.
 * @param {string} name
 * @param {string} text
 * @param {string[]} replaced
 */
export function store(name, text, replaced) {
  use((storage) => {
    storage.setItem(PREFIX + name, text);
    for (const old of replaced) if (old !== name) storage.removeItem(PREFIX + old);
  });
}

/**
 * Call back, once for a burst of changes, when another tab has stored something.
 * @param {() => void} listener
 */
export function onChange(listener) {
  let timer = 0;
  addEventListener("storage", (event) => {
    if (!event.key?.startsWith(PREFIX)) return;
    clearTimeout(timer);
    timer = setTimeout(listener, 30);
  });
}

/** Return the local calendar date, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** Have the browser load the storage and the time zone now, while there is nothing else to do. */
export function warmUp() {
  today();
  try {
    storedText("balance");
  } catch {} // Python will meet the same error, and report it.
}

/**
 * @template T
 * @param {(storage: Storage) => T} action
 */
function use(action) {
  try {
    return action(localStorage);
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    throw new Error(`this browser's storage is ${full ? "full" : "blocked"}`);
  }
}
