// A lesson: it takes the timeline to each of its parts, and holds back an answer until a guess.

import { byId, make, set, write } from "../dom.js";

/** @typedef {import("./scene.js").Lesson} Lesson */
/** @typedef {import("./address.js").Place} Place */

export class Guide {
  /** @type {Lesson | undefined} */
  lesson;
  number = 0;
  /** @type {import("./scene.js").Part | undefined} the part on show, while its question is open */
  open;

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
    this.open = part.question && part;
    const isLast = number + 1 === lesson.parts;
    const buttons = (part.question?.choices ?? []).map((choice) =>
      button(choice, () => this.#answer(choice)),
    );
    const { mistake } = lesson;
    if (isLast && mistake) buttons.push(button("See it go wrong", () => this.visit(mistake)));
    byId("choices").replaceChildren(...buttons);
    write(byId("lesson-title"), lesson.title);
    write(byId("lesson-count"), `${number + 1} of ${lesson.parts}`);
    write(byId("lesson-text"), part.text);
    write(byId("feedback"), "");
    const next = byId("lesson-next");
    const onwards = this.#following ? "Next lesson" : "Finish";
    write(next, isLast ? onwards : part.question ? "Skip" : "Next");
    next.classList.toggle("primary", !part.question);
    this.timeline.jump(part.step, part.key);
    // A choice must not get the focus, or the Enter that led here could answer by accident.
    (part.question ? byId("lesson-text") : next).focus({ preventScroll: true });
  }

  close() {
    this.lesson = this.open = undefined;
  }

  /**
   * Answer with the choice that is this digit, or that begins with it as a mark's does.
   * @param {string} digit
   */
  choose(digit) {
    const choice = this.open?.question?.choices.find((text) => text.split(",")[0] === digit);
    if (choice) this.#answer(choice);
  }

  /** Close the question once the timeline has reached its answer by another way. */
  follow() {
    const [{ key, step }, part] = [this.timeline, this.open];
    if (!part?.question || key < part.key || (key === part.key && step < part.question.step))
      return;
    this.timeline.pause();
    this.#reveal("");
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

  /** @param {string} choice */
  #answer(choice) {
    const part = this.open;
    if (!part?.question) return;
    this.#reveal(choice);
    this.timeline.jump(part.question.step, part.key);
    byId("lesson-next").focus({ preventScroll: true });
  }

  /** @param {string} choice the prediction, or "" */
  #reveal(choice) {
    if (!this.open?.question) return;
    const { right, because } = this.open.question;
    this.open = undefined;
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
