import { parse } from "./dom.js";
import { useArrows, useDigits } from "./keyboard.js";
import { Pieces } from "./pieces.js";
import { verdictWords } from "./words.js";

/** The pieces, and over them a button for each move, with its label and its verdict. */
export class Board {
  onPress = () => {};
  #game;
  #pieces;
  #buttons;
  #view = null;

  constructor(element, game) {
    this.#game = game;
    this.#pieces = new Pieces(element, game);
    this.#buttons = Array.from({ length: game.buttons }, (_, number) => {
      const button = parse(`<button type="button" class="move" aria-disabled="true">
        <svg class="ghost" viewBox="0 0 100 100" aria-hidden="true">${game.pieces.person}</svg>
        <span class="verdict" hidden><b></b> <small></small></span>
      </button>`);
      button.onclick = () => this.#view?.legal.includes(number) && this.onPress(number);
      return button;
    });
    const moves = parse(`<div class="moves" role="group" aria-label="Board"></div>`);
    moves.append(...this.#buttons);
    element.append(moves);
    useArrows(this.#buttons, game.width);
    useDigits(this.#buttons, element.parentElement);
  }

  /** The picture on the start screen. */
  static drawPoster(element, game) {
    const owners = { x: "person", o: "computer", ".": "free" };
    const cells = [...game.poster.rows.join("")].map((letter) => owners[letter]);
    new Pieces(element, game).show({ round: 1, cells, lines: [game.poster.line] });
  }

  show(view) {
    this.#view = view;
    this.#pieces.show(view);
    this.#buttons.forEach((button, number) => button.setAttribute("aria-disabled", !view.legal.includes(number)));
    this.showVerdicts([]);
  }

  showVerdicts(verdicts) {
    this.#buttons.forEach((button, number) => {
      const verdict = verdicts.find((each) => each.button === number);
      const label = [this.#game.nameOf(number), this.#game.describe(number, this.#view.cells)];
      const badge = button.querySelector(".verdict");
      badge.hidden = !verdict;
      if (verdict) {
        const { main, detail, full } = verdictWords(verdict);
        badge.dataset.kind = verdict.kind;
        badge.title = full;
        badge.firstChild.textContent = main;
        badge.lastChild.textContent = detail;
        // Someone who works by voice says what the badge shows, so the name must hold those very words.
        const shown = `${main} ${detail}`.trim();
        label.push(full.includes(shown.toLowerCase()) ? full : `${shown}: ${full}`);
      }
      button.setAttribute("aria-label", label.join(": "));
    });
  }
}
