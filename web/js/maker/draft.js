// All that the teacher has given. The table and the link are worked out from it.

/** @typedef {[word: string, clue: string]} Pair */
/** @typedef {{title: string | null, language: string, options: string[], mode: string, turns: number}} Form */
/**
 * @typedef {object} Draft
 * @property {string} text the paste
 * @property {string} file the name of the file that it came from, or ""
 * @property {string} column the teacher's choice, or ""
 * @property {string} clues likewise
 * @property {Record<string, Change>} changes to what was read, by the key of each row
 * @property {Pair[]} added
 * @property {string[]} taken the texts that were left out, and have been added since
 * @property {boolean} [isFromLink] until the teacher says what a paste is to do to that quiz
 * @property {Form} form whose title is null until the teacher gives one
 */
/** @typedef {{word?: string, clue?: string, isRemoved?: boolean}} Change */
/** @typedef {{key: string | number, word: string, clue: string}} Row a number is a place in `added` */

const NAME = `wordglass maker ${location.pathname}`;

/**
 * @param {string} language
 * @returns {Draft}
 */
export function emptyDraft(language) {
  const form = { title: null, language, options: [], mode: "normal", turns: 6 };
  return { text: "", file: "", column: "", clues: "", changes: {}, added: [], taken: [], form };
}

/**
 * Return what this tab had before a reload. It goes with the tab, as it holds the answers.
 * @returns {Draft | null}
 */
export function keptDraft() {
  try {
    return JSON.parse(sessionStorage[NAME]);
  } catch {
    return null; // There is none, or the storage is blocked.
  }
}

/** @param {Draft} draft */
export function keepDraft(draft) {
  try {
    sessionStorage[NAME] = JSON.stringify(draft);
  } catch {} // The storage is blocked or full.
}

/**
 * Return the table: what was read, with the teacher's changes, and then what was added.
 * A change goes by the word as it was read, so it outlasts other edits of the paste.
 * @param {Draft} draft
 * @param {Pair[]} pairs
 * @returns {Row[]}
 */
export function rowsOf({ changes, added }, pairs) {
  const counts = new Map();
  const read = pairs.map(([word, clue]) => {
    counts.set(word, (counts.get(word) ?? 0) + 1);
    const key = `${counts.get(word)} ${word}`;
    return { key, word, clue, ...changes[key] };
  });
  const own = added.map(([word, clue], key) => ({ key, word, clue }));
  return [...read.filter(({ isRemoved }) => !isRemoved), ...own];
}

/**
 * @param {Draft} draft
 * @param {Row["key"]} key
 * @param {Change} change
 */
export function changeRow({ changes, added }, key, change) {
  if (typeof key === "string") changes[key] = { ...changes[key], ...change };
  else if (change.isRemoved) added.splice(key, 1);
  else added[key] = [change.word ?? added[key][0], change.clue ?? added[key][1]];
}
