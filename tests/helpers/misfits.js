// Returns what does not fit on a page as it stands, or in its open dialog: a sentence for each.
() => {
  const SLACK = 2; // pixels
  const SOLID = "button, input, select, textarea, .tile, #welcome, #hints, .notice";
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const layer = dialog ?? document.body;

  const nameOf = (element) => element.id || element.textContent.slice(0, 30) || element.className;
  const boxOf = (element) => element.getBoundingClientRect();
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".unseen, .xterm, option") &&
    !isScrolledAway(element);
  /** A quiz's board scrolls, but the row that is being typed must be in view. */
  const isScrolledAway = (element) => {
    const board = element.closest(".row:not(:has([data-state=cursor]))")?.closest("[data-quiz]");
    return board && !isWithin(boxOf(element), boxOf(board));
  };
  const shown = (selector) => [...layer.querySelectorAll(selector)].filter(isShown);
  const isWithin = (inner, outer) =>
    inner.left >= outer.left - SLACK &&
    inner.right <= outer.right + SLACK &&
    inner.top >= outer.top - SLACK &&
    inner.bottom <= outer.bottom + SLACK;
  // A word's box is taller than its letters, so more is allowed up and down.
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 2 * SLACK;

  /** Yield each word that is on show. Links may break anywhere, and hints may scroll away. */
  function* words() {
    const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const element = node.parentElement;
      if (!isShown(element) || element.closest("a, textarea, #hints")) continue;
      for (const { 0: text, index } of node.data.matchAll(/[\p{L}\d]+/gu)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + text.length);
        const [box, ...rest] = range.getClientRects();
        if (box.width) yield { element, box, text, isBroken: rest.length > 0 };
      }
    }
  }

  function* wordFaults() {
    for (const { element, box, text, isBroken } of words()) {
      const holder = element.closest(SOLID);
      if (isBroken) yield `${text} is broken over two lines`;
      if (holder && !isWithin(box, boxOf(holder))) yield `${text} spills out of ${nameOf(holder)}`;
    }
    for (const latest of shown("#hints :last-child")) {
      if (boxOf(latest.parentElement).height < boxOf(latest).height) yield "the hint is clipped";
    }
  }

  function* fieldFaults() {
    const pen = document.createElement("canvas").getContext("2d");
    for (const field of shown("select, input[placeholder]")) {
      const style = getComputedStyle(field);
      const arrow = field.options ? 16 : 0;
      const room = field.clientWidth - 2 * parseFloat(style.paddingLeft) - arrow;
      const texts = field.options
        ? [...field.options].map(({ text }) => text)
        : [field.placeholder];
      pen.font = `${style.fontSize} ${style.fontFamily}`;
      for (const text of texts) {
        if (pen.measureText(text).width > room + SLACK) yield `${text} is clipped`;
      }
    }
  }

  /** A dialog scrolls up and down, under its sticky parts. The first card lies over spare rows. */
  function* placeFaults() {
    const sticky = shown("*").filter((element) => getComputedStyle(element).position === "sticky");
    const sheetOf = (element) => sticky.find((sheet) => sheet.contains(element));
    const mayCover = (upper, lower) =>
      upper.contains(lower) ||
      sheetOf(upper) !== sheetOf(lower) ||
      (upper.closest("#welcome") && lower.closest(".row + .row"));
    const { width, height } = visualViewport;
    const bounds = dialog
      ? { left: boxOf(dialog).left, right: boxOf(dialog).right, top: -Infinity, bottom: Infinity }
      : new DOMRect(0, 0, width, height);
    const things = [
      ...shown(SOLID).map((element) => ({ element, box: boxOf(element) })),
      ...words(),
    ];
    for (const [at, { element, box }] of things.entries()) {
      if (!isWithin(box, bounds)) yield `${nameOf(element)} is out of bounds`;
      for (const { element: other } of things
        .slice(at + 1)
        .filter((next) => overlap(box, next.box))) {
        if (mayCover(element, other) || mayCover(other, element)) continue;
        yield `${nameOf(element)} overlaps ${nameOf(other)}`;
      }
    }
    const covered = sticky.reduce((sum, sheet) => sum + boxOf(sheet).height, 0);
    if (covered > height / 2) yield "the head and the foot cover half of the screen";
  }

  return [...new Set([...wordFaults(), ...fieldFaults(), ...placeFaults()])];
};
