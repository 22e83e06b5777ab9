// "Hear it": says a quiz's word. Only a voice on this device is used, so no server hears the word.

import { byId, set } from "./dom.js";

/** @type {string[]} a language and a text, or nothing */
let speech = [];
let isListening = false;

/**
 * Show the button #hear if there is a word to say, and a voice for its language.
 * @param {string[]} latest
 */
export function offerSpeech(latest) {
  speech = latest;
  if (speech.length && !isListening) listen();
  set(byId("hear"), "hidden", !voice());
}

function listen() {
  isListening = true;
  globalThis.speechSynthesis?.addEventListener("voiceschanged", () => offerSpeech(speech));
  byId("hear").addEventListener("click", () => {
    const utterance = new SpeechSynthesisUtterance(speech[1]);
    Object.assign(utterance, { voice: voice(), lang: voice()?.lang, rate: 0.85 });
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  });
}

/** Return a local voice for the language: of the player's own region, if there is one. */
function voice() {
  const voices = (speech.length && globalThis.speechSynthesis?.getVoices()) || [];
  const fit = voices.filter(({ localService, lang }) => {
    return localService && lang.split(/[-_]/)[0] === speech[0];
  });
  return fit.find(({ lang }) => navigator.languages.includes(lang)) ?? fit[0];
}
