// Draws the shapes of a screen. The elements have no listeners, so that they can be patched
// into the dialog. These attributes tell screen.js what they do:
//
//   data-runs    the command that a click gives
//   data-index   where the cursor goes when the element gets the focus
//   data-cursor  the element that the cursor is on
//   data-value   what a field holds

import { make } from "../dom.js";
import { spoken } from "../keys.js";
import { tr } from "../sentences.js";
import { drawBlock, tile } from "./blocks.js";

/** @import { Button, CalendarShape, Command, Day, Field, FormShape } from "./types.d.ts" */
/** @import { Item, ListShape, PastGame, RowShape, Shape, TextShape } from "./types.d.ts" */

const CALENDAR_CELLS = 42; // Always six weeks, so that nothing jumps.
const MOST_SQUARE_ROWS = 6;

/**
 * Return all of a shape but its title and its buttons.
 * @param {Shape} shape
 */
export function drawShape(shape) {
  // What follows a form answers its fields, and so is read out when it changes.
  const attributes = { class: "blocks", role: shape.shape === "form" && "status" };
  return [...entries(shape), make("div", attributes, ...shape.blocks.map(drawBlock))];
}

/** @param {Button} button */
export function drawButton({ label, command, key, is_primary, is_on }) {
  const attributes = {
    class: is_primary ? "button primary" : "button",
    "aria-keyshortcuts": key,
    "aria-pressed": is_on?.toString(),
  };
  return make("button", { ...attributes, ...runs(command) }, label);
}

/** @param {Shape} shape */
function entries(shape) {
  switch (shape.shape) {
    case "list":
      return list(shape);
    case "form":
      return form(shape);
    case "text":
      return pages(shape);
    case "calendar":
      return calendar(shape);
    case "row":
      return [row(shape)];
  }
}

/** @param {RowShape} shape */
function row({ tiles, cursor }) {
  const buttons = tiles.map(([letter, state], index) => {
    const look = { class: "tile", "data-state": state, "aria-label": spoken([letter, state]) };
    return make("button", { ...look, ...place(index, cursor), ...runs(["tap", index]) }, letter);
  });
  return make("div", { class: "coach-row marking" }, ...buttons);
}

/** @param {ListShape} shape */
function list({ items, cursor, has_more }) {
  const buttons = items.map((item, index) => {
    const attributes = { class: "item", "aria-keyshortcuts": item.key || null };
    const entry = { ...attributes, ...place(index, cursor), ...runs(["tap", index]) };
    return make("button", entry, ...itemName(item), small(item.detail));
  });
  const more = { id: "more", class: "button", hidden: !has_more };
  return [
    make("div", { class: "items" }, ...buttons),
    make("button", { ...more, ...runs(["select", items.length - cursor]) }, tr("Show more")),
  ];
}

/** @param {Item} item */
function itemName({ label, language, game }) {
  if (!game) return [make("span", { class: "name", lang: language }, label)];
  const title = make("b", {}, dotted(label, game.answer));
  const name = make("span", { class: "name" }, title, small(dotted(game.date, game.words)));
  return [squares(game), name];
}

/** @param {PastGame} game */
function squares({ marks }) {
  const rows = marks.slice(-MOST_SQUARE_ROWS).map((row) => {
    return make("span", {}, ...row.map((mark) => make("i", { "data-square": mark })));
  });
  return make("span", { class: "squares" }, ...rows);
}

/** @param {FormShape} shape */
function form({ fields, cursor }) {
  return fields.map((field, index) => {
    const id = `field-${field.name}`;
    const about = make("p", { id: `${id}-about`, class: "small" }, field.label && field.about);
    const attributes = {
      id,
      name: field.name,
      "data-value": field.value,
      "aria-describedby": about.id,
      ...place(index, cursor),
    };
    return make(
      "div",
      { class: field.choices.length ? "field choice" : "field" },
      make("label", { for: id }, field.label || field.about),
      control(field, attributes),
      about,
    );
  });
}

/**
 * @param {Field} field
 * @param {Parameters<typeof make>[1]} attributes
 */
function control({ choices }, attributes) {
  const options = choices.map(([value, label]) => make("option", { value }, label));
  if (options.length) return make("select", attributes, ...options);
  const plain = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  return make("input", { ...attributes, ...plain, enterkeyhint: "go" });
}

/** @param {TextShape} shape */
function pages({ title, pages, page }) {
  const options = pages.map((name, value) => make("option", { value }, name));
  const attributes = { id: "pages", "aria-label": title, "data-value": page };
  return options.length ? [make("select", attributes, ...options)] : [];
}

/** @param {CalendarShape} shape */
function calendar(shape) {
  const month = make(
    "div",
    { class: "month" },
    monthTurner(-1, tr("The month before"), shape.has_earlier),
    make("h3", { "aria-live": "polite" }, shape.month, small(shape.series)),
    monthTurner(1, tr("The month after"), shape.has_later),
  );
  const hidden = { class: "small", "aria-hidden": "true" };
  const weekdays = shape.weekdays.map((name) => make("span", hidden, name));
  const days = shape.weeks.flat();
  const cells = Array.from({ length: CALENDAR_CELLS }, (_, at) => dayCell(days[at], shape.cursor));
  return [month, make("div", { class: "days" }, ...weekdays, ...cells)];
}

/**
 * It is never `disabled`, which would take the focus from it at the last month.
 * @param {number} months
 * @param {string} label
 * @param {boolean} isPossible
 */
function monthTurner(months, label, isPossible) {
  const action = isPossible ? runs(["leap", months]) : { "aria-disabled": "true" };
  const look = { class: "icon", "data-arrow": months < 0 ? "left" : "right" };
  return make("button", { ...look, "aria-label": label, ...action });
}

/**
 * @param {Day | null | undefined} day
 * @param {number} cursor
 */
function dayCell(day, cursor) {
  if (!day) return make("span", { class: "day" });
  const attributes = { class: "day", title: day.about, disabled: !day.is_open };
  return make(
    "button",
    { ...attributes, ...place(day.number, cursor), ...runs(["tap", day.number]) },
    `${day.number}`,
    tile(day.standing),
    make("span", { class: "unseen" }, `, ${day.about}`),
  );
}

/** @param {Command} command */
function runs(command) {
  return { "data-runs": JSON.stringify(command) };
}

/**
 * @param {number} index
 * @param {number} cursor
 */
function place(index, cursor) {
  return { "data-index": index, "data-cursor": index === cursor };
}

/** @param {string} text */
function small(text) {
  return make("span", { class: "small" }, text);
}

/** @param {string[]} parts */
function dotted(...parts) {
  return parts.filter(Boolean).join(" · ");
}
