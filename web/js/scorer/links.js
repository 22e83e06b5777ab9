// A student's code in the fragment of a link: see docs/reference/formats.md.

export const MOST_CHARACTERS = 20_000;
const MOST_BYTES = 4 * MOST_CHARACTERS;
const DAMAGED = "That link is damaged or incomplete. Ask for it again.";

/**
 * Return a source as letters, digits, - and _.
 * @param {string} source
 */
export async function packed(source) {
  const stream = new Blob([source]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Return the source that was `packed`, or throw an Error that is fit to show.
 * @param {string} text
 */
export async function unpacked(text) {
  let size = 0;
  const capped = new TransformStream({
    transform(chunk, onward) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError();
      onward.enqueue(chunk);
    },
  });
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
    const stream = bytes.stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(stream.pipeThrough(capped)).text();
  } catch {
    throw new Error(size > MOST_BYTES ? "That link holds too much code to open." : DAMAGED);
  }
}
