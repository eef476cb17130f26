import { focusInView } from "./dom.js";

/**
 * Makes a grid of buttons one tab stop. Wherever in the area the focus is, the arrows move over the grid, Escape cancels,
 * and a digit may press the button of that number. On the grid, Home and End work too.
 */
export function useKeys(grid, area, withDigits, cancel) {
  const tabStop = () => grid.querySelector("[tabindex='0']");
  grid.addEventListener("focusin", ({ target }) => {
    tabStop().tabIndex = -1;
    target.tabIndex = 0;
  });
  if (withDigits) {
    [...grid.children].forEach((button, number) => button.setAttribute("aria-keyshortcuts", number + 1));
  }
  area.addEventListener("keydown", (event) => {
    const { key, target, repeat, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey) {
      return;
    }
    const numbered = withDigits && /^[1-9]$/.test(key) && grid.children[key - 1];
    const isForGrid = grid.contains(target) || (key.startsWith("Arrow") && target.localName !== "select");
    const next = isForGrid && buttonAfter(key, tabStop(), grid);
    if (key === "Escape") {
      cancel();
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

/** Where a key leads from a button, over any gaps. At the edge it stays, and another key gives undefined. */
function buttonAfter(key, from, grid) {
  const columns = Number(grid.dataset.columns);
  const all = [...grid.children];
  const at = all.indexOf(from);
  const row = all.slice(at - (at % columns), at - (at % columns) + columns);
  const column = all.filter((_, number) => number % columns === at % columns);
  const beyond = (line) => line.slice(line.indexOf(from) + 1);
  const way = {
    ArrowLeft: beyond(row.toReversed()),
    ArrowRight: beyond(row),
    ArrowUp: beyond(column.toReversed()),
    ArrowDown: beyond(column),
    Home: all,
    End: all.toReversed(),
  }[key];
  return way && (way.find((button) => !button.hidden) ?? from);
}
