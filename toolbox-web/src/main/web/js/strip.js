import { parse } from "./dom.js";
import { ARROWS, captions, sidesOf } from "./words.js";

export const BADGE = `<span class="verdict" hidden><b></b> <small></small></span>`;

/** What is below the board: the game's words, the moves that are buttons, and the button that passes the device on. */
export class Strip {
  element = parse(`<div class="strip"><p class="caption"></p><button type="button" class="pass-device" hidden></button></div>`);

  /** Each by its label. */
  buttons = new Map();
  passButton = this.element.lastChild;
  #game;
  #press;

  constructor(game, press) {
    this.element.classList.toggle("reserved", game.hasStrip);
    this.#game = game;
    this.#press = press;
  }

  show(view) {
    const name = sidesOf(view.scene)[view.awaited]?.name;
    this.element.firstChild.textContent = captions(view, this.#game).join("\n");
    this.passButton.hidden = !name;
    this.passButton.textContent = !name ? "" : view.isCovered ? `I am ${name}` : `Pass to ${name}`;
  }

  /**
   * Makes these the buttons. The four arrows come and go together, so that each keeps its place. Buttons that end a move take the
   * room of the words.
   */
  list(labels, isMoveBegun) {
    this.element.classList.toggle("asking", isMoveBegun && labels.length > 0);
    const arrows = labels.some((label) => label in ARROWS) ? Object.keys(ARROWS) : [];
    const wanted = new Set([...arrows, ...labels]);
    this.buttons.forEach((button, label) => {
      if (!wanted.has(label)) {
        this.buttons.delete(label);
        button.remove();
      }
    });
    [...wanted].filter((label) => !this.buttons.has(label)).forEach((label) => {
      const button = parse(`<button type="button" class="action"><span></span>${BADGE}</button>`);
      button.classList.toggle("arrow", label in ARROWS);
      button.firstChild.textContent = label;
      button.onclick = () => this.#press(label);
      this.buttons.set(label, this.element.appendChild(button));
    });
  }
}
