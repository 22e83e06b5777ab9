// Draws the calendar and the history.

import { byId, make } from "../dom.js";
import { capitals } from "../sentences.js";

/** @typedef {{date: string, state: string, sign: string, about: string, command: any}} Day */

/**
 * @typedef {object} Entry see `entry` in wordglass/core/ui/panels/history.py
 * @property {string} name
 * @property {string} date
 * @property {string} words its length and list, where they are not plain
 * @property {string} progress
 * @property {string} answer
 * @property {number[][]} marks
 * @property {unknown[]} command
 */

/** @type {Record<string, [string, number]>} */
const DAY_KEYS = {
  ArrowLeft: ["cycle", -1],
  ArrowRight: ["cycle", 1],
  ArrowUp: ["select", -1],
  ArrowDown: ["select", 1],
  "<": ["leap", -1],
  ">": ["leap", 1],
};

/** @type {import("./panels.js").Drawer} */
export function drawCalendar(game, data) {
  byId("month").replaceChildren(data.month, make("span", { class: "small" }, data.series));
  byId("earlier", HTMLButtonElement).disabled = !data.has_earlier;
  byId("later", HTMLButtonElement).disabled = !data.has_later;
  /** @type {string[]} */
  const weekdays = data.weekdays;
  const names = weekdays.map((it) => make("span", { class: "small", "aria-hidden": "true" }, it));
  const days = Array.from({ length: 42 }, (_, at) => dayCell(data.weeks.flat()[at], data.date));
  byId("days").replaceChildren(...names, ...days); // Always six weeks, so that nothing jumps.
  byId("days").onkeydown = async (event) => {
    if (!Object.hasOwn(DAY_KEYS, event.key) || event.altKey) return;
    event.preventDefault();
    await game.run(...DAY_KEYS[event.key]);
    /** @type {HTMLElement | null} */
    const chosen = byId("days").querySelector("[autofocus]");
    chosen?.focus();
  };
}

/**
 * @param {Day | null | undefined} day
 * @param {string} chosen
 */
function dayCell(day, chosen) {
  if (!day) return make("span", { class: "day" });
  const attributes = {
    class: "day",
    title: day.about,
    "data-runs": JSON.stringify(day.command),
    autofocus: day.date === chosen,
    disabled: !day.command,
  };
  const look = { class: "tile", "data-state": day.state, "aria-hidden": "true" };
  const about = make("span", { class: "unseen" }, `, ${day.about}`);
  const number = `${Number(day.date.slice(8))}`;
  return make("button", attributes, number, make("span", look, day.sign), about);
}

/** @type {import("./panels.js").Drawer} */
export function drawHistory(game, data, isNew) {
  if (!isNew) return;
  const [list, more] = [byId("games"), byId("more-games")];
  const extend = () => {
    /** @type {{games: Entry[], has_more: boolean}} */
    const { games, has_more } = game.host.ask("games", list.children.length);
    const rows = games.map(gameRow);
    list.append(...rows);
    more.hidden = !has_more;
    return rows;
  };
  list.replaceChildren();
  byId("no-games").hidden = data.count > 0;
  byId("some-games").hidden = !data.count;
  more.onclick = () => extend()[0]?.focus();
  extend();
}

/** @param {Entry} entry */
function gameRow({ name, date, words, progress, answer, marks, command }) {
  const rows = marks.slice(-6).map((row) => {
    return make("span", {}, ...row.map((mark) => make("i", { "data-square": mark })));
  });
  const [title, about] = [
    [name, capitals(answer)],
    [date, words],
  ].map((it) => it.filter(Boolean).join(" · "));
  return make(
    "button",
    { class: "item", "data-runs": JSON.stringify(command) },
    make("span", { class: "squares" }, ...rows),
    make("span", {}, make("b", {}, title), make("span", { class: "small" }, about)),
    make("span", { class: "small" }, progress),
  );
}
