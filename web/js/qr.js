// Draws a link as a QR code. The library is fetched for the first link.

const MOST_MODULES = 157; // across; a phone cannot read a finer code from a classroom's seats
const MOST_CHARACTERS = 4000; // which is more than such a code holds
const MARGIN = 4; // modules of white, which a reader needs around the code
const SVG = "http://www.w3.org/2000/svg";

/**
 * Return a link's QR code, or null if the link is too long for one.
 * @param {string} link
 */
export async function qrCode(link) {
  if (link.length > MOST_CHARACTERS) return null;
  const { default: qrcode } = await import("../vendor/qrcode.js");
  const code = qrcode(0, "L");
  // Its own mode holds the quiz's digits and capitals in two thirds of the room.
  const digits = link.lastIndexOf("-");
  code.addData(link.slice(0, digits), "Byte");
  code.addData(link.slice(digits), "Alphanumeric");
  code.make();
  const size = code.getModuleCount();
  if (size > MOST_MODULES) return null;
  let path = "";
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++)
      if (code.isDark(y, x)) path += `M${x + MARGIN} ${y + MARGIN}h1v1h-1z`;
  }
  const side = size + 2 * MARGIN;
  const picture = element("svg", {
    viewBox: `0 0 ${side} ${side}`,
    "shape-rendering": "crispEdges",
  });
  picture.append(element("path", { d: `M0 0H${side}V${side}H0z`, fill: "white" }));
  picture.append(element("path", { d: path, fill: "black" }));
  return picture;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function element(tag, attributes) {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}
