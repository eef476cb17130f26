import fourInARowCss from "../css/four-in-a-row.css";

const COLUMNS = 7;
const DISC = `<circle class="disc" cx="50" cy="50" r="43"/><circle class="rim" cx="50" cy="50" r="32"/>`;

/** How Four in a Row looks and sounds. The discs carry a cross or a ring, so that colour is not all that differs. */
export const fourInARow = {
  tag: "four-in-a-row",
  title: "Four in a Row",
  tagline: "Drop your discs, and line up four before the computer does.",
  keys: "1 to 7 play a column",
  slowLevels: { perfect: "Perfect is solving the game to its end. For a quick answer, choose a lower level." },
  css: fourInARowCss,
  width: COLUMNS,
  height: 6,
  buttons: COLUMNS,
  pieces: {
    person: `${DISC}<path class="emblem" d="M39 39 61 61M61 39 39 61"/>`,
    computer: `${DISC}<circle class="emblem" cx="50" cy="50" r="13"/>`,
  },
  poster: { rows: [".......", ".......", "....x..", "...xo..", "..xoo..", ".xooxx."], line: [36, 30, 24, 18] },
  nameOf: (button) => `column ${button + 1}`,
  describe(button, cells) {
    const column = cells.filter((_, cell) => cell % COLUMNS === button).reverse();
    const discs = column.filter((owner) => owner !== "free").map((owner) => (owner === "person" ? "you" : owner));
    if (discs.length === 0) {
      return "empty";
    }
    return `${discs.length === column.length ? "full, " : ""}from the bottom ${discs.join(", ")}`;
  },
};
