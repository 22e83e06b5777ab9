// Draws what follows a game: the word and its meaning, the figures and the countdown.

import { byId, set, write } from "../dom.js";
import { askToPersist } from "../persistence.js";
import { messageOf, Outdated } from "../runtime.js";
import { tr } from "../sentences.js";
import { headline } from "./blocks.js";

let timer = 0;

/** @param {import("./game.js").Game} game */
export function drawResult(game) {
  const { answer } = game.state;
  const isStale = () => !game.state.is_over || game.state.answer !== answer;
  if (!answer || byId("answer").textContent !== answer) {
    for (const id of ["meaning", "result-stats", "left"]) write(byId(id), "");
  }
  write(byId("answer"), answer);
  set(byId("definition"), "hidden", !game.state.has_meanings); // The verdict has the word.
  countDown(game);
  askToPersist();
  // A long history takes a moment to count, and the board should not wait for it.
  setTimeout(async () => {
    if (isStale()) return;
    const aftermath = await game.host.askWithWords("aftermath");
    if (!isStale()) drawAftermath(aftermath);
    const meaning = await game.host.askWithWords("meaning").catch(inPlaceOfMeaning);
    if (!isStale()) write(byId("meaning"), meaning);
  }, 30);
}

/**
 * Offline, a game simply ends without a meaning. An outdated page says to reload.
 * @param {unknown} error
 */
function inPlaceOfMeaning(error) {
  const message = messageOf(error);
  return error instanceof Outdated ? message : "";
}

/** @param {import("./game.js").Game} game */
async function countDown(game) {
  clearTimeout(timer);
  if (!game.state.is_over) return;
  timer = setTimeout(countDown, 60_000 - (Date.now() % 60_000), game);
  write(byId("countdown"), await game.host.askWithWords("countdown"));
}

/** @param {{figures: import("./types.d.ts").Figures | null, left: number[]}} aftermath */
function drawAftermath({ figures, left }) {
  const counts = left.map((count) => (count ? `${count}` : tr("solved"))).join(" → ");
  write(byId("left"), left[0] ? tr("Words left after each row: {counts}", { counts }) : "");
  byId("result-stats").replaceChildren(...(figures ? [headline(figures)] : []));
}
