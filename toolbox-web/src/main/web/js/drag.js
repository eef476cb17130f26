/** A pointer that moves fewer pixels is clicking. */
const SLACK = 8;

/**
 * Lets a thing be dragged, which does what two clicks would.
 *
 *   thingAt(button)    gives the thing that may be dragged from a place, if any
 *   pick(button)       comes when the drag begins
 *   drop(from, onto)   takes the place under the pointer, if any. It gives a promise, after which the thing goes back unless it has moved.
 */
export function useDragging(grid, { thingAt, pick, drop }) {
  grid.addEventListener("pointerdown", (down) => {
    const from = down.target.closest(".move");
    const thing = down.isPrimary && down.button === 0 && from && thingAt(from);
    if (!thing) {
      return;
    }
    const listening = new AbortController();
    const { signal } = listening;
    const listen = (type, listener) => grid.ownerDocument
      .addEventListener(type, (event) => event.pointerId === down.pointerId && listener(event), { signal });
    const isDragged = () => thing.classList.contains("dragged");
    const putBack = () => {
      thing.classList.remove("dragged");
      thing.style.translate = "";
    };
    listen("pointermove", ({ clientX, clientY }) => {
      const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
      if (!isDragged() && Math.hypot(dx, dy) > SLACK) {
        thing.classList.add("dragged");
        pick(from);
      }
      thing.style.translate = isDragged() ? `${dx}px ${dy}px` : "";
    });
    listen("pointercancel", () => {
      listening.abort();
      putBack();
    });
    listen("pointerup", async ({ clientX, clientY }) => {
      listening.abort();
      if (isDragged()) {
        swallowNextClick(grid);
        await drop(from, grid.getRootNode().elementFromPoint(clientX, clientY)?.closest(".move"));
        putBack();
      }
    });
  });
}

/** A browser may send a click after a drag, or may not. */
function swallowNextClick(grid) {
  const over = new AbortController();
  const options = { capture: true, signal: over.signal };
  grid.addEventListener("click", (event) => event.detail > 0 && event.stopPropagation(), options);
  grid.addEventListener("pointerdown", () => over.abort(), options);
}
