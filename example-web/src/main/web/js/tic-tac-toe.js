import ticTacToeCss from "../css/tic-tac-toe.css";

const CELL_NAMES = [
  "top left", "top", "top right",
  "left", "centre", "right",
  "bottom left", "bottom", "bottom right",
];

/** How Tic-Tac-Toe looks and sounds. As in the terminal, the person is X whoever opens. */
export const ticTacToe = {
  tag: "tic-tac-toe",
  title: "Tic-Tac-Toe",
  tagline: "The computer never loses. Can you hold it to a draw?",
  keys: "1 to 9 play a cell",
  slowLevels: {},
  css: ticTacToeCss,
  width: 3,
  height: 3,
  buttons: 9,
  pieces: {
    person: `<path pathLength="1" d="M30 30 70 70"/><path pathLength="1" d="M70 30 30 70"/>`,
    computer: `<path pathLength="1" d="M50 27a23 23 0 0 0 0 46 23 23 0 0 0 0-46"/>`,
  },
  poster: { rows: ["x.o", "xo.", "o.x"], line: [6, 4, 2] },
  nameOf: (button) => CELL_NAMES[button],
  describe: (button, cells) => ({ person: "your X", computer: "the computer’s O", free: "free" })[cells[button]],
};
