// A lesson: it keeps the timeline within each of its parts, and holds back an answer until a guess.

import { byId, make, set, write } from "../dom.js";

/** @typedef {import("./scene.js").Lesson} Lesson */
/** @typedef {import("./address.js").Place} Place */

const INITIALS = new Map(Object.entries({ y: ["yes", "yellow"], n: ["no"] }));

export class Guide {
  /** @type {Lesson | undefined} */
  lesson;
  number = 0;
  /** @type {import("./scene.js").Part | undefined} */
  part;
  isAsking = false;

  /**
   * @param {import("../runtime.js").Host} host
   * @param {import("./timeline.js").Timeline} timeline
   * @param {Lesson[]} lessons
   * @param {(place: Place) => void} visit
   */
  constructor(host, timeline, lessons, visit) {
    this.host = host;
    this.timeline = timeline;
    this.lessons = lessons;
    this.visit = visit;
    byId("lesson-back").addEventListener("click", () => this.turn(-1));
    byId("lesson-next").addEventListener("click", () => this.turn(1));
  }

  /** @returns {Place} */
  get place() {
    return this.lesson ? { lesson: this.lesson.name, part: `${this.number + 1}` } : {};
  }

  /**
   * Show a part of a lesson whose game has been played.
   * @param {Lesson} lesson
   * @param {number} number
   */
  show(lesson, number) {
    [this.lesson, this.number] = [lesson, number];
    /** @type {import("./scene.js").Part} */
    const part = this.host.ask("part", lesson.name, number);
    [this.part, this.isAsking] = [part, !!part.question];
    const isLast = number + 1 === lesson.parts;
    /** @type {HTMLElement[]} */
    const buttons = (part.question?.choices ?? []).map((choice) =>
      button(choice, () => this.#answer(choice)),
    );
    const { mistake, link } = lesson;
    if (isLast && mistake) buttons.push(button("See it go wrong", () => this.visit(mistake)));
    if (isLast && link) buttons.push(make("a", { class: "button", href: link.address }, link.text));
    byId("choices").replaceChildren(...buttons);
    write(byId("lesson-title"), lesson.title);
    write(byId("lesson-count"), `${number + 1} of ${lesson.parts}`);
    write(byId("lesson-text"), part.text);
    write(byId("feedback"), "");
    const next = byId("lesson-next");
    const onwards = this.#following ? "Next lesson" : "Finish";
    write(next, isLast ? onwards : part.question ? "Skip" : "Next");
    next.classList.toggle("primary", !part.question);
    const stops = part.stops.filter((stop) => !part.question || stop <= part.step);
    this.timeline.confine(part.key, part.step, stops);
    this.focus();
  }

  /** A choice must not get the focus, or the Enter that led here could answer by accident. */
  focus() {
    byId(this.isAsking ? "lesson-text" : "lesson-next").focus({ preventScroll: true });
  }

  close() {
    [this.lesson, this.part, this.isAsking] = [undefined, undefined, false];
    this.timeline.release();
  }

  /**
   * Answer with the choice that a key stands for: Y or N, a number, or a mark's digit or Y.
   * Return whether there is one, even if the question has been answered.
   * @param {string} key
   */
  choose(key) {
    const names = INITIALS.get(key.toLowerCase()) ?? [key];
    const choice = this.part?.question?.choices.find((text) =>
      text.split(", ").some((name) => names.includes(name)),
    );
    if (choice) this.#answer(choice);
    return !!choice;
  }

  /**
   * Move the focus to the next choice or the previous one, and round.
   * @param {number} direction
   */
  point(direction) {
    const choices = [...byId("choices").querySelectorAll("button")];
    const at = choices.findIndex((choice) => choice.matches(":focus"));
    const from = at < 0 && direction < 0 ? 0 : at;
    choices.at((from + direction) % choices.length)?.focus();
  }

  /**
   * Close the question if a link names a step beyond it, as one does that was copied after it.
   * @param {number} key
   * @param {number} step
   */
  pass(key, step) {
    if (key === this.part?.key && step > this.part.step) this.#answer("");
  }

  /** @param {number} direction */
  turn(direction) {
    const [lesson, number] = [this.lesson, this.number + direction];
    if (!lesson) return;
    if (number >= 0 && number < lesson.parts) this.show(lesson, number);
    else this.visit(direction > 0 && this.#following ? { lesson: this.#following.name } : {});
  }

  get #following() {
    return this.lesson && this.lessons[this.lessons.indexOf(this.lesson) + 1];
  }

  /** @param {string} choice the prediction, or "" */
  #answer(choice) {
    if (!this.isAsking || !this.part?.question) return;
    const { key, last, stops, question } = this.part;
    const { right, because } = question;
    this.isAsking = false;
    for (const element of byId("choices").children) {
      const text = element.textContent;
      set(element, "data-verdict", text === right ? "right" : text === choice && "wrong");
      set(element, "disabled", true);
    }
    const lead = choice ? "Not quite: the" : "The";
    const verdict = choice === right ? "Right." : `${lead} answer is ${right}.`;
    byId("feedback").replaceChildren(make("b", {}, verdict), ` ${because}`);
    write(byId("lesson-next"), "Next");
    byId("lesson-next").classList.add("primary");
    this.timeline.confine(key, last, stops);
    this.focus();
  }
}

/**
 * @param {string} text
 * @param {() => void} act
 */
function button(text, act) {
  const element = make("button", { class: "button" }, text);
  element.addEventListener("click", act);
  return element;
}
