// The inspector page: a terminal fed by the instrumented core, and panels that follow its run.

import { byId, codeInAddress, make, set, write } from "../dom.js";
import { asBytes, listenToKeyboard, TouchKeys } from "../keys.js";
import { fetchAsset, Host, messageOf, ready } from "../runtime.js";
import { openTerminal } from "../terminal.js";
import { followFacts, hashPanel, inputPanel, passesPanel, stdoutPanel } from "./panels.js";
import { Source } from "./source.js";
import { Timeline } from "./timeline.js";
import { Tree } from "./tree.js";

/** @typedef {import("./story.js").Story} Story */
/** @typedef {{name: string, secret: string, mode: string, keys: string}} Example */

const MAX_BYTES = 64; // of one paste: each byte costs a dozen recorded steps
const MODES = "\x1b[?25l\x1b[?7l\x1b[?2004h"; // no cursor, no wrapping, bracketed paste

class Inspector {
  /** @type {Record<string, string>} what each panel was last built for */
  built = {};

  /**
   * @param {Host} host
   * @param {import("../../vendor/xterm.js").Terminal} terminal
   * @param {Record<string, string>} sources the core as it was written
   * @param {number} limit
   */
  constructor(host, terminal, sources, limit) {
    this.host = host;
    this.terminal = terminal;
    this.timeline = new Timeline(host, limit, () => this.#show());
    this.source = new Source(sources);
    this.keys = new TouchKeys(byId("keyboard"), (key) => this.type(asBytes(key)));
    this.tree = new Tree(
      byId("tree"),
      (start, folded) => host.ask("branch", this.timeline.story.number, start, folded),
      (step) => this.timeline.jump(step),
    );
    for (const id of /** @type {const} */ (["hash", "passes"])) {
      byId(id).addEventListener("click", ({ target }) => {
        const fact = /** @type {Element} */ (target).closest("[data-at], [data-go]");
        const step = fact?.getAttribute("data-at") ?? fact?.getAttribute("data-go");
        if (step) this.timeline.jump(Number(step), this.#latest(id));
      });
    }
  }

  /**
   * Start a game, and return whether Python would.
   * @param {"begin" | "challenge"} method
   * @param {unknown[]} given
   */
  async begin(method, ...given) {
    try {
      const { size, output, mode, keyboard } = await this.host.askWithWords(method, ...given);
      this.terminal.resize(size[0], size[1]);
      this.terminal.write(MODES + output);
      this.keys.draw(keyboard);
      byId("secret", HTMLInputElement).value = method === "begin" ? `${given[0]}` : "";
      byId("mode", HTMLSelectElement).value = mode;
      write(byId("problem"), "");
      this.timeline.clear();
      return true;
    } catch (error) {
      write(byId("problem"), messageOf(error));
      return false;
    }
  }

  /** @param {Example} example */
  async play({ secret, mode, keys }) {
    if (await this.begin("begin", secret, mode, true)) for (const key of keys) this.type(key);
  }

  /** @param {string} data what the terminal sent */
  type(data) {
    const bytes = [...new TextEncoder().encode(data)];
    bytes.splice(MAX_BYTES, Math.max(0, bytes.length - MAX_BYTES - 6)); // A paste keeps its end.
    /** @type {Story} */
    const story = this.host.ask("keystroke", bytes);
    this.terminal.write(story.stdout.text);
    this.timeline.add(story);
    const scored = story.passes ? `Marks: ${story.passes.steps.at(-1)?.marks.join(" ")}` : "";
    write(byId("announcer"), story.refusal?.message ?? scored);
  }

  /**
   * Return the last keystroke, up to the one in view, that has facts of this kind.
   * @param {"hash" | "passes"} kind
   */
  #latest(kind) {
    const { stories, at } = this.timeline;
    // Once a guess is refused, an earlier guess's marks would only mislead.
    const last = stories.slice(0, at + 1).findLast((it) => it.hash || it.refusal);
    return last?.[kind] ? last : undefined;
  }

  /**
   * Build a panel, unless it was last built for the same thing.
   * @param {string} panel
   * @param {string} subject
   * @param {() => void} build
   */
  #once(panel, subject, build) {
    if (this.built[panel] !== subject) build();
    this.built[panel] = subject;
  }

  #show() {
    const { story, step } = this.timeline;
    set(byId("workings"), "data-empty", !story);
    if (!story) return;
    const [hashed, scored] = [this.#latest("hash"), this.#latest("passes")];
    const passStep = scored === story ? step : Infinity;
    this.#once("tree", `${story.number}`, () => {
      this.tree.draw(story);
      byId("input").replaceChildren(...inputPanel(story));
      byId("stdout").replaceChildren(...stdoutPanel(story));
    });
    this.#once("hash", `${hashed?.number} ${hashed === story}`, () => {
      fill("hash", hashed?.hash && hashPanel(hashed.hash), hashed === story);
    });
    this.#once("passes", `${scored?.number} ${passStep}`, () => {
      fill("passes", scored?.passes && passesPanel(scored.passes, passStep), scored === story);
    });
    followFacts(byId("input"), step);
    followFacts(byId("stdout"), step);
    followFacts(byId("hash"), hashed === story ? step : Infinity);
    const position = this.host.ask("position", story.number, step);
    this.source.follow(position);
    this.tree.follow(position);
  }
}

/**
 * @param {"hash" | "passes"} id
 * @param {HTMLElement[] | null | undefined} content
 * @param {boolean} isCurrent whether it is of the keystroke in view
 */
function fill(id, content, isCurrent) {
  const waits = id === "hash" ? "submitted with Enter" : "accepted";
  byId(id).replaceChildren(
    ...(content ?? [make("p", { class: "note" }, `Runs when a whole guess is ${waits}.`)]),
  );
  write(byId(`${id}-age`), content && !isCurrent ? "from the last Enter" : "");
}

export async function start() {
  const [host, sources] = await Promise.all([
    Host.start("inspector.romfs", "inspector", "Inspector"),
    fetchAsset("sources.json").then((response) => response.json()),
  ]);
  /** @type {{examples: Example[], history: number}} */
  const { examples, history } = host.ask("offer");
  byId("page").classList.remove("when-ready"); // xterm.js cannot measure what is hidden.
  const terminal = await openTerminal(byId("terminal"), 13);
  const inspector = new Inspector(host, terminal, sources, history);
  terminal.onData((data) => inspector.type(data));
  listenToKeyboard((key) => inspector.type(asBytes(key)));

  for (const example of examples) {
    const button = make("button", { class: "button", type: "button" }, example.name);
    button.addEventListener("click", () => inspector.play(example));
    byId("examples").append(button);
  }
  byId("secret-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const [secret, mode] = [byId("secret", HTMLInputElement), byId("mode", HTMLSelectElement)];
    if (await inspector.begin("begin", secret.value, mode.value, false)) terminal.focus();
  });
  addEventListener("hashchange", () => inspector.begin("challenge", codeInAddress()));

  await inspector.play(examples[0]);
  if (codeInAddress()) await inspector.begin("challenge", codeInAddress());
  terminal.focus();
  ready();
}
