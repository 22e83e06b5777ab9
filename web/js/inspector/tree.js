// The call tree, a section for each stage.

import { make, set } from "../dom.js";
import { bringIntoView } from "./scroll.js";

/** @typedef {import("./story.js").CallNode} CallNode */

export class Tree {
  /** @type {{node: CallNode, row: HTMLElement}[]} */
  rows = [];
  /** @type {import("./scene.js").Position | undefined} */
  position;

  /**
   * @param {HTMLElement} element
   * @param {(start: number, folded: string) => CallNode[]} branch fetches a closed part
   * @param {(step: number) => void} go
   */
  constructor(element, branch, go) {
    this.element = element;
    this.branch = branch;
    this.go = go;
  }

  /** @param {import("./story.js").Stage[]} stages */
  draw(stages) {
    this.rows = [];
    const sections = stages.map(({ name, calls }, stage) => {
      const body = calls.length ? this.#list(calls) : make("p", { class: "note" }, "Not reached.");
      return make("div", { "data-stage": stage }, make("h3", {}, `${stage + 1} ${name}`), body);
    });
    this.element.replaceChildren(...sections);
  }

  /**
   * Dim what has not happened yet, and mark the innermost visible call that is running.
   * @param {import("./scene.js").Position} position
   */
  follow(position, scroll = true) {
    this.position = position;
    const [step, stack] = [position.step, position.stack.slice().reverse()];
    let [current, deepest] = [this.rows[0]?.row, -1];
    for (const { node, row } of this.rows) {
      set(row, "data-future", node.start > step);
      set(row, "data-running", step < (node.end ?? 0));
      const depth = stack.findIndex((call, at) =>
        node.count
          ? call.name === node.name && stack[at - 1]?.start === node.in
          : call.start === node.start,
      );
      const visible = !row.closest("[hidden]") && node.stage === undefined;
      if (depth >= 0 && depth >= deepest && visible) [current, deepest] = [row, depth];
    }
    for (const { row } of this.rows) set(row, "aria-current", row === current && "step");
    if (current && scroll) bringIntoView(this.element, current);
  }

  /** @param {CallNode[]} nodes */
  #list(nodes) {
    return make("ul", {}, ...nodes.map((node) => this.#item(node)));
  }

  /**
   * @param {CallNode} node
   * @returns {HTMLElement}
   */
  #item(node) {
    const call = make("button", { class: "call", type: "button" }, ...label(node));
    call.addEventListener("click", () => this.go(node.start));
    const row = make("div", { class: "node" }, call);
    const item = make("li", {}, row);
    this.rows.push({ node, row });
    if (!node.branches && !node.count) return item;

    let list = node.children && item.appendChild(this.#list(node.children));
    const attributes = { "aria-expanded": `${!!list}`, "aria-label": `Calls in ${node.name}` };
    const twist = make("button", { class: "twist", type: "button", ...attributes });
    twist.addEventListener("click", () => {
      if (list) list.hidden = !list.hidden;
      else
        list = item.appendChild(
          this.#list(this.branch(node.in ?? node.start, node.count ? node.name : "")),
        );
      set(twist, "aria-expanded", `${!list.hidden}`);
      if (this.position) this.follow(this.position, false);
    });
    row.prepend(twist);
    return item;
  }
}

/** @param {CallNode} node */
function label({ name, stage, count, outcome, arguments: given = [] }) {
  const title = make("b", {}, name);
  if (stage !== undefined) return [title, make("i", { "data-stage": stage }, `stage ${stage + 1}`)];
  if (count) return [title, make("i", {}, `× ${count}`)];
  const values = given.map(([, value]) => value).join(", ");
  const tip = given.map(([parameter, value]) => `${parameter}=${value}`).join(", ");
  const kind = outcome?.startsWith("raises") ? "outcome raised" : "outcome";
  return [
    title,
    make("span", { title: tip }, `(${values})`),
    make("span", { class: kind }, ` ${outcome}`),
  ];
}
