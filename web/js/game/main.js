// Starts the game page.

import { address, bookmark, byId, codeInAddress, draft, isQuizInAddress } from "../dom.js";
import { keepTypingFocused, listenToKeyboard } from "../keyboard.js";
import { ready } from "../offline.js";
import { Host, messageOf } from "../runtime.js";
import { catalogueOf, speak } from "../sentences.js";
import { chosenLanguage, onChange, onNewDay, onRetry, takeInOldData } from "../storage.js";
import { guardTaps } from "../taps.js";
import { transfers } from "../transfer.js";
import { closeOnClicks } from "./dialogs.js";
import { Game } from "./game.js";

export async function start() {
  const language = chosenLanguage() || "en"; // In case the game is slow to start, or fails to.
  catalogueOf(language).then(
    (text) => "ready" in document.body.dataset || speak(language, text),
    () => {},
  );
  await takeInOldData("game.romfs", byId("loading"));
  const game = new Game(await Host.start("game.romfs", "game", "GamePage"));
  await openAddress(game, draft());
  listenToPlayer(game);
  const refresh = () => game.tell("run", "refresh");
  transfers(
    () => Host.start("game.romfs", "transfer", "Transfer"),
    refresh,
    () => game.host.ask("unsaved"),
  );
  onRetry(async () => (await game.host.askWithWords("save_again").catch(() => false)) && refresh());
  onChange(refresh);
  onNewDay(refresh);
  ready();
  keepTypingFocused();
}

/**
 * Open the link in the address, or else what this tab had open before a reload.
 * @param {Game} game
 * @param {object | null} kept a draft
 */
async function openAddress(game, kept) {
  const { host } = game;
  const open = () => host.askWithWords("start", codeInAddress(), bookmark(), address(), kept);
  /** @param {unknown} error offline, a quiz can do without its language and its dictionary */
  const offline = (error) => {
    if (!isQuizInAddress() || !messageOf(error)) throw error;
    host.ask("go_offline");
    return open();
  };
  try {
    game.draw(await open().catch(offline));
  } catch (error) {
    game.draw(await host.askWithWords("start", "", "", address(), null));
    game.say(messageOf(error), "refusal");
  }
}

/** @param {Game} game */
function listenToPlayer(game) {
  listenToKeyboard((key) => game.press(key));
  guardTaps();
  closeOnClicks();
  addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("[data-opens], [data-runs]");
    if (!(button instanceof HTMLElement)) return;
    const { opens, runs } = button.dataset;
    /** @type {import("./types.d.ts").Command} */
    const command = runs ? JSON.parse(runs) : ["show", opens];
    game.run(...command);
  });
  byId("to-quiz").addEventListener("click", () => {
    if (game.state.is_quiz) game.run("show", "quiz");
    else game.run("open", { source: "quiz" });
  });
  byId("practice").addEventListener("click", () => game.run("open", game.state.practice));
  byId("played").addEventListener("click", () => game.run("guess", game.state.suggestion?.word));
  byId("close-welcome").addEventListener("click", () => game.act("close_welcome"));
  byId("blank").addEventListener("click", () => game.press(["text", "_"]));
  addEventListener("hashchange", () => {
    // The draft is another game's.
    if (isQuizInAddress()) openAddress(game, null);
    else game.act("start", codeInAddress(), bookmark(), address(), null);
  });
}
