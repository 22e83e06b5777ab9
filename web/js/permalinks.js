// For a page whose link holds all that it shows: reading that link, and copying it.

import { byId, copy, offerToCopy, write } from "./dom.js";

const COPIED_MS = 1500;
// Our own links write a space as +, and end in a name or number.
const TAIL = /([.,;:!?)\]']|%20|%22|%3E){1,20}$/;

/** Return what follows # in the address, without what a message may have stuck to its end. */
export function fragmentInAddress() {
  return location.hash.slice(1).replace(TAIL, "");
}

/**
 * Copy a link, and say so for a moment on the button "Copy link".
 * @param {string} link
 */
export async function copyLink(link) {
  if (!(await copy(link))) return offerToCopy(link);
  write(byId("copy"), "Copied");
  setTimeout(() => write(byId("copy"), "Copy link"), COPIED_MS);
}
