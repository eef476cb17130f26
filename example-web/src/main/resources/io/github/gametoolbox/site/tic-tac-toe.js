import ticTacToeCss from "./tic-tac-toe.css";

const CELL_NAMES = [
  "top left", "top", "top right",
  "left", "centre", "right",
  "bottom left", "bottom", "bottom right",
];

/** How Tic-Tac-Toe looks and sounds. As in the terminal, the person is X whoever opens. */
export default {
  digits: "1 to 9 play a cell",
  css: ticTacToeCss,
  pieces: {
    person: `<path pathLength="1" d="M30 30 70 70"/><path pathLength="1" d="M70 30 30 70"/>`,
    computer: `<path pathLength="1" d="M50 27a23 23 0 0 0 0 46 23 23 0 0 0 0-46"/>`,
  },
  nameOf: (button) => CELL_NAMES[button],
  describe(button, cells, { person, computer }) {
    return { person: `${person.owner} X`, computer: `${computer.owner} O`, free: "free" }[cells[button].holds];
  },
};
