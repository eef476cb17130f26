import { focusInView } from "./dom.js";

/**
 * Makes the rows of places one tab stop. Wherever in the area the focus is, the arrows move over them, Escape cancels, and a digit may
 * press the place of that number. On the board, Home and End work too. A game may take the arrows, which then need Shift to move.
 */
export function useKeys(grid, area, { withDigits, cancel, takesArrow }) {
  const tabStop = () => grid.querySelector("[tabindex='0']");
  const buttons = () => [...grid.querySelectorAll(".move")];
  grid.addEventListener("focusin", ({ target }) => {
    tabStop().tabIndex = -1;
    target.tabIndex = 0;
  });
  if (withDigits) {
    buttons().forEach((button, number) => button.setAttribute("aria-keyshortcuts", number + 1));
  }
  area.addEventListener("keydown", (event) => {
    const { key, target, repeat, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (altKey || ctrlKey || metaKey) {
      return;
    }
    const numbered = withDigits && /^[1-9]$/.test(key) && buttons()[key - 1];
    const isArrow = key.startsWith("Arrow") && target.localName !== "select";
    const next = (grid.contains(target) || isArrow) && tabStop() && buttonAfter(key, tabStop(), grid);
    if (key === "Escape") {
      cancel();
    } else if (isArrow && !shiftKey && takesArrow(key.slice("Arrow".length))) {
      event.preventDefault();
    } else if (next) {
      event.preventDefault();
      focusInView(next);
    } else if (numbered) {
      event.preventDefault();
      if (!repeat) {
        focusInView(numbered);
        numbered.click();
      }
    }
  });
}

/**
 * Where a key leads from a place. Left and right stay in its row, and up and down go to the nearest place of the next row, so every place
 * can be reached. At the edge it stays, and another key gives undefined.
 */
function buttonAfter(key, from, grid) {
  const rows = [...grid.children].map((row) => [...row.children].filter(({ hidden }) => !hidden)).filter(({ length }) => length > 0);
  const row = rows.findIndex((each) => each.includes(from));
  const middle = (button) => (({ x, width }) => x + width / 2)(button.getBoundingClientRect());
  const distance = (button) => Math.round(Math.abs(middle(button) - middle(from)));
  const nearest = (others = [from]) => others.reduce((best, other) => (distance(other) < distance(best) ? other : best));
  const beside = (step) => rows[row][rows[row].indexOf(from) + step] ?? from;
  return {
    ArrowLeft: () => beside(-1),
    ArrowRight: () => beside(1),
    ArrowUp: () => nearest(rows[row - 1]),
    ArrowDown: () => nearest(rows[row + 1]),
    Home: () => rows[0][0],
    End: () => rows.at(-1).at(-1),
  }[key]?.();
}
