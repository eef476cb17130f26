/**
 * Makes one gesture count once. A held Enter presses one button. A double click that starts on one of the given buttons
 * ends there, although the first click may have put something else under the pointer.
 */
export function ignoreRepeats(area, selector) {
  let isSpent = false;
  const dropIfSpent = (event) => {
    if (event.detail <= 1) {
      isSpent = event.target.closest(selector) !== null;
    } else if (isSpent) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  // A list opens, and the focus moves, as soon as the mouse button is down.
  area.addEventListener("mousedown", dropIfSpent, { capture: true });
  area.addEventListener("click", dropIfSpent, { capture: true });
  area.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") {
      event.preventDefault();
    }
  });
}
