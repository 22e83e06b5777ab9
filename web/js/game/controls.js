// Draws what surrounds the board: the strip of games, the welcome, the hints and the buttons.

import { byId, make, set, write } from "../dom.js";
import { offerSpeech } from "../speech.js";

/** @import { State } from "./types.d.ts" */

/**
 * @param {State} state
 * @param {State | undefined} before
 */
export function drawControls(state, before) {
  if (state.title !== before?.title) drawTitle(state.title);
  if (`${state.hints}` !== `${before?.hints}`) drawHints(state.hints);
  show("to-quiz", state.has_quiz);
  set(byId("to-quiz"), "aria-current", state.is_quiz && "true");
  set(byId("daily"), "aria-current", state.is_daily && "true");
  write(byId("daily-note"), state.daily_note);
  set(
    byId("practice"),
    "aria-current",
    state.source === "practice" && !state.takes_marks && "true",
  );

  show("welcome", state.welcome);
  write(byId("welcome-text"), state.welcome);
  show("clue", state.clue);
  write(byId("clue"), state.clue);
  offerSpeech(state.speech);

  show("invitation", state.invitation);
  write(byId("accept"), state.invitation);
  set(byId("accept"), "lang", state.invited_to);

  show("playing", state.can_play);
  show("hint", state.hint_label);
  write(byId("hint"), state.hint_label);
  show("blank", !state.takes_marks);
  show("take-back", state.takes_marks);
  set(byId("take-back"), "disabled", !state.can_take_back);
  show("played", state.suggestion);
  write(byId("played"), state.suggestion?.label ?? "");
  show("waiting", state.offer && !state.is_over);
  write(byId("waiting"), state.offer);

  show("result", state.is_over);
  show("share", !state.is_quiz);
  write(byId("again"), state.offer);
  byId("again").classList.toggle("primary", state.is_quiz);
  show("reopen", state.can_take_back);
  show("open-review", state.can_review);
}

/** @param {string} title */
function drawTitle(title) {
  byId("title").replaceChildren(...spans(title.split(/(?<=·) /)));
}

/** @param {string[]} hints */
function drawHints(hints) {
  const element = byId("hints");
  element.replaceChildren(...spans(hints));
  show("hints", hints.length);
  requestAnimationFrame(() => element.scrollTo(0, element.scrollHeight)); // to the latest
}

/**
 * Return texts with spaces between them. Each is a span, which is kept on one line if it fits.
 * @param {string[]} texts
 */
function spans(texts) {
  return texts.flatMap((text) => [" ", make("span", {}, text)]).slice(1);
}

/**
 * @param {string} id
 * @param {unknown} isShown
 */
function show(id, isShown) {
  set(byId(id), "hidden", !isShown);
}
