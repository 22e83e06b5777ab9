// Runs the open sheet in the sandbox: a whole check, or the steps of one pair.

import { byId, make, set, write } from "../dom.js";
import { keepFetched } from "../offline.js";
import { MOST_CHARACTERS } from "./links.js";
import { Sandbox, Stopped } from "./sandbox.js";
import { Stepper } from "./stepper.js";
import { drawPlain, drawVerdict, tiles } from "./verdict.js";

/** @import { Code } from "./code.js" */
/** @import { Message, Runs, Verdict } from "./replies.d.ts" */

export const TOO_LONG = `That is over ${MOST_CHARACTERS.toLocaleString("en")} characters of code. Leave out what the scorer does not need.`;
const UNCHECKED =
  "Check tries your code on every kind of word, and shows the simplest that it gets wrong.";

export class Bench {
  isBusy = false;
  #isLookup = false;
  #stops = 0;
  #checking = Promise.resolve();
  #sandbox = new Sandbox();
  #fields = [byId("answer", HTMLInputElement), byId("guess", HTMLInputElement)];
  #theirs = new Stepper(byId("theirs"), "your");
  #ours = new Stepper(byId("ours"), "our");

  /** @param {Code} editor */
  constructor(editor) {
    this.editor = editor;
  }

  /** The words in the form: an answer and a guess, or a lookup's one word. */
  get words() {
    const words = this.#fields.map(({ value }) => value.trim());
    return this.#isLookup ? [words[1].toLowerCase()] : words.map((word) => word.toUpperCase());
  }

  set words(words) {
    for (const [at, word] of words.entries()) this.#fields[at + 2 - words.length].value = word;
  }

  /**
   * Forget the last sheet. Its code may have tampered with its Python, so that goes too.
   * @param {string[]} words the new one's
   */
  begin(words) {
    this.stop("");
    this.#isLookup = words.length === 1;
    this.words = words;
    for (const id of ["answer-field", "about-scorer"]) set(byId(id), "hidden", this.#isLookup);
    set(byId("about-lookup"), "hidden", !this.#isLookup);
    write(byId("guess-label"), this.#isLookup ? "Word" : "Guess");
    write(byId("refusal"), "");
    set(byId("steps"), "hidden", true);
    drawPlain(UNCHECKED);
  }

  /** @param {string} why what to say in place of the result */
  stop(why) {
    this.#stops++;
    this.#sandbox.stop(why);
  }

  check() {
    if (!this.isBusy) this.#checking = this.#check();
  }

  async #check() {
    const source = this.editor.text;
    let offered = `${this.words}`; // A pair that is typed meanwhile stays.
    drawPlain("");
    set(byId("steps"), "hidden", true);
    /** @param {Message} message */
    const watch = ({ progress, verdict }) => {
      showWork("Checking…", progress);
      if (!verdict || byId("verdict").querySelector("h3")) return;
      drawVerdict({ ...verdict, headline: "It gets this pair wrong:" });
      if (`${this.words}` === offered) this.words = verdict.words ?? [];
      offered = `${verdict.words}`;
    };
    /** @type {Verdict | undefined} */
    const verdict = await this.#run({ source }, "Checking…", drawPlain, watch);
    if (!verdict) return;
    drawVerdict(verdict);
    if (verdict.words?.[0] && `${this.words}` === offered) this.words = verdict.words;
    this.#point(source, verdict.line);
    byId("verdict").scrollIntoView({ block: "nearest" });
  }

  async step() {
    const [source, words, stops] = [this.editor.text, this.words, this.#stops];
    await this.#checking; // A first failure is on show before the check has ended.
    if (this.isBusy || stops !== this.#stops) return;
    /** @param {string} text */
    const refuse = (text) => write(byId("refusal"), text);
    refuse("");
    set(byId("steps"), "hidden", true);
    if (!words.every((word) => /^[a-z]{5}$/i.test(word))) {
      return refuse("Each word needs five letters, from A to Z.");
    }
    /** @type {Runs | undefined} */
    const runs = await this.#run({ source, words }, "Running…", refuse);
    if (!runs) return;
    const { theirs, ours, expected, got, why } = runs;
    const says = why ?? theirs.ending;
    write(byId("steps-title"), `Step by step: ${words.join(" and ")}`);
    byId("compared").replaceChildren(expected && got ? tiles(words, expected, got) : "");
    byId("compared").append(make("p", {}, says));
    set(byId("steps"), "hidden", false);
    this.#theirs.open(theirs, source);
    this.#ours.open(ours, ours.source ?? "");
    this.#point(source, theirs.line);
    this.#theirs.focus();
    byId(matchMedia("(min-width: 44rem)").matches ? "steps" : "theirs").scrollIntoView();
  }

  /**
   * Mark the line of an error, unless the code has changed since it ran.
   * @param {string} source
   * @param {number | null | undefined} line
   */
  #point(source, line) {
    if (source === this.editor.text) this.editor.mark(line ?? 0, "faulty");
    else set(byId("stale"), "hidden", false);
  }

  /**
   * Return the sandbox's reply, or else say why there is none.
   * @param {{source: string, words?: string[]}} request
   * @param {string} doing
   * @param {(text: string) => void} say
   * @param {(message: Message) => void} [watch]
   */
  async #run(request, doing, say, watch) {
    if (request.source.length > MOST_CHARACTERS) return say(TOO_LONG);
    this.isBusy = true;
    write(byId("check"), "Stop");
    try {
      if (!this.#sandbox.isStarted) {
        showWork("Starting Python. The first time, it is a download of 5 MB…");
        await this.#sandbox.start();
        keepFetched();
      }
      showWork(doing);
      return await this.#sandbox.ask({ ...request, is_lookup: this.#isLookup }, watch);
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      if (error.message) say(error.message);
    } finally {
      this.isBusy = false;
      write(byId("check"), "Check");
      set(byId("work"), "hidden", true);
    }
  }
}

/**
 * @param {string} text
 * @param {number} [progress] from 0 to 1, if it is known
 */
function showWork(text, progress) {
  const isNew = byId("work").hidden;
  set(byId("work"), "hidden", false);
  write(byId("doing"), text);
  set(byId("progress"), "value", progress);
  if (isNew) byId("work").scrollIntoView({ block: "nearest" });
}
