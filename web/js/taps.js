// What a tap or a click must not do, on any control.

const DOUBLE_MS = 500;
const NEAR_PX = 32;

/**
 * Drop the second half of a double tap that would land on something new, or on a control with the
 * attribute `data-once`. After a tap on a button, give Enter back to the game.
 */
export function guardTaps() {
  /** @type {{event: MouseEvent, control: Element} | undefined} */
  let last;

  /** @param {MouseEvent} event */
  const isStray = (event) => {
    if (!last || event.timeStamp - last.event.timeStamp > DOUBLE_MS) return false;
    if (last.control.hasAttribute("data-once") && controlOf(event.target) === last.control) {
      return true;
    }
    const now = controlOf(document.elementFromPoint(last.event.x, last.event.y));
    return isDoubleTap(last.event, event) && now !== last.control;
  };

  /** @param {MouseEvent} event */
  const guard = (event) => {
    if (!event.detail) return; // A key pressed the control.
    const control = controlOf(event.target);
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      last = control ? { event, control } : undefined;
      // With the focus left on it, Enter would press it again rather than guess.
      if (control instanceof HTMLButtonElement && !control.closest("dialog")) control.blur();
    }
  };
  addEventListener("mousedown", guard, true);
  addEventListener("click", guard, true);
}

/**
 * Return whether two taps are close enough, in time and place, to be one double tap.
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
export function isDoubleTap(first, second) {
  const isNear = Math.hypot(second.x - first.x, second.y - first.y) < NEAR_PX;
  return isNear && second.timeStamp - first.timeStamp <= DOUBLE_MS;
}

/** @param {EventTarget | null} target */
function controlOf(target) {
  return target instanceof Element ? target.closest("button, a, dialog") : null;
}
