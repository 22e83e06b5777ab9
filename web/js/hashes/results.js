// Draws a table's figures, its pictures and its longest chain.

import { byId, make, write } from "../dom.js";

/** @import { Picture, Report } from "./report.d.ts" */

/** @param {number} number */
export function grouped(number) {
  return Math.round(number).toLocaleString("en");
}

/** @param {Report} report */
export function drawReport(report) {
  const { size, words, others, used, longest, comparisons, chain } = report;
  write(byId("factors"), aboutFactors(report));
  drawFigure("used", ...used.map(grouped));
  drawFigure("longest", ...longest.map(grouped));
  drawFigure("comparisons", ...comparisons.map((mean) => decimal(mean, 2)));
  drawFigure("let-in", "…", percent(used[1] / size));
  write(byId("exactly"), `Counting all ${grouped(others)} non-words…`);

  drawPicture("whole", report.picture, report);
  drawPicture("close-up", report.closeUp, report);
  byId("close-up").hidden = report.picture.width === 1;
  drawLengths(report.lengths);

  const more = longest[0] - chain.length;
  const where = `Bucket ${grouped(report.fullest)} holds ${counted(longest[0], "word")}`;
  write(byId("fullest"), `${where} of the ${grouped(words)}.${more ? " It begins:" : ""}`);
  byId("chain").replaceChildren(...chain.map((word) => make("li", {}, word)));
}

/**
 * @param {Report} report
 * @param {number} count the non-words that a table of booleans would let in
 */
export function drawLetIn({ others, size, used }, count) {
  drawFigure("let-in", percent(count / others), percent(used[1] / size));
  const share = `exactly ${grouped(count)} of the ${grouped(others)} five-letter non-words`;
  write(byId("exactly"), `A table of booleans would let in ${share}.`);
}

/** @param {Report} report */
function aboutFactors({ size, factors, shared }) {
  if (size === 1) return "Every word is in the one bucket.";
  const powers = [...new Set(factors)].map((prime) => {
    const power = String(factors.filter((factor) => factor === prime).length);
    return prime + (power === "1" ? "" : power.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[+digit]));
  });
  const what = factors.length === 1 ? "prime" : powers.join(" × ");
  return `${grouped(size)} is ${what}, and shares ${shared.join(" and ") || "no factor"} with the base.`;
}

/**
 * @param {string} id
 * @param {string[]} texts what was found, and what a random hash would give
 */
function drawFigure(id, ...texts) {
  const [found, random] = byId(id).querySelectorAll("dd");
  write(found, texts[0]);
  write(random, `At random: ${texts[1]}`);
}

/**
 * @param {string} id
 * @param {Picture} picture
 * @param {Report} report
 */
function drawPicture(id, { first, last, width, bars }, { size, words, fullest }) {
  const [even, tallest] = [(words * width) / size, Math.max(...bars)];
  const top = Math.max(tallest, even);
  const marked = Math.floor((fullest - first) / width);
  const columns = bars.map((count, index) =>
    make("i", { style: `height:${(100 * count) / top}%`, class: index === marked && "marked" }),
  );
  const rest = (last - first + 1) % width;
  if (rest) columns[columns.length - 1].style.flexGrow = String(rest / width);
  const line = make("hr", { style: `bottom:${(100 * even) / top}%` });
  const [plot, axis, caption] = byId(id).querySelectorAll(".plot, .axis, figcaption");
  plot.replaceChildren(...columns, line);
  axis.replaceChildren(...[first, last].map((end) => make("span", {}, `bucket ${grouped(end)}`)));
  const each = width === 1 ? "Each bar is one bucket" : `Each bar is ${grouped(width)} buckets`;
  const empty = bars.filter((count) => !count).length;
  write(
    caption,
    `${each}${rest ? `, and the last ${grouped(rest)}` : ""}. ` +
      `The tallest has ${counted(tallest, "word")}. Empty bars: ${empty} of ${bars.length}. ` +
      `The dashed line is an even spread, ${even < 1 ? precise(even) : decimal(even, 1)} to a bar.`,
  );
}

/** @param {Report["lengths"]} lengths */
function drawLengths(lengths) {
  // The empty buckets get no bar, since in a large table theirs would dwarf the others.
  const most = Math.max(...lengths.slice(1).flatMap(([, , found, random]) => [found, random]));
  const rows = lengths.map(([low, end, ...figures]) => {
    const upTo = end === null ? " or more" : end > low + 1 ? `–${grouped(end - 1)}` : "";
    const name = make("th", { scope: "row" }, grouped(low) + upTo);
    const cells = figures.map((buckets) => {
      const style = `--share:${low ? (100 * buckets) / most : 0}%`;
      return make("td", { style }, decimal(buckets, buckets < 10 ? 1 : 0));
    });
    return make("tr", {}, name, ...cells);
  });
  byId("lengths").replaceChildren(...rows);
}

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(number: number, places: number) => string} */
const decimal = (number, places) => number.toLocaleString("en", { maximumFractionDigits: places });

/** @type {(number: number) => string} */
const precise = (number) => number.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @type {(share: number) => string} */
const percent = (share) => `${precise(100 * share)}%`;
