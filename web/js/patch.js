import { set } from "./dom.js";

/**
 * Give an element these children, changing only what differs from those that it has. That keeps
 * the focus where it is, and spares the browser most of its layout.
 * @param {Node} element
 * @param {Node[]} children with no listeners of their own
 */
export function patch(element, children) {
  const present = [...element.childNodes];
  children.forEach((child, at) => {
    const old = present[at];
    if (!old) element.appendChild(child);
    else if (old.isEqualNode(child)) return;
    else if (old instanceof Element && child instanceof Element && old.tagName === child.tagName) {
      for (const name of [...old.getAttributeNames(), ...child.getAttributeNames()]) {
        set(old, name, child.getAttribute(name));
      }
      patch(old, [...child.childNodes]);
    } else old.replaceWith(child);
  });
  for (const spare of present.slice(children.length)) spare.remove();
}
