import fourInARowCss from "./four-in-a-row.css";

const COLUMNS = 7;
const DISC = `<circle class="disc" cx="50" cy="50" r="43"/><circle class="rim" cx="50" cy="50" r="32"/>`;

/** How Four in a Row looks and sounds. The discs carry a cross or a ring, so that colour is not all that differs. */
export default {
  digits: "1 to 7 play a column",
  slowLevels: { perfect: "Perfect is solving the game to its end. For a quick answer, choose a lower level." },
  // The advisor takes this much for each column.
  verdictMillis: [5, 50, 150, 150],
  css: fourInARowCss,
  buttons: COLUMNS,
  pieces: {
    person: `${DISC}<path class="emblem" d="M39 39 61 61M61 39 39 61"/>`,
    computer: `${DISC}<circle class="emblem" cx="50" cy="50" r="13"/>`,
  },
  nameOf: (button) => `column ${button + 1}`,
  describe(button, cells, sides) {
    const column = cells.filter((_, cell) => cell % COLUMNS === button).reverse();
    const discs = column.filter(({ holds }) => holds !== "free").map(({ holds }) => sides[holds].name.toLowerCase());
    if (discs.length === 0) {
      return "empty";
    }
    return `${discs.length === column.length ? "full, " : ""}from the bottom ${discs.join(", ")}`;
  },
};
