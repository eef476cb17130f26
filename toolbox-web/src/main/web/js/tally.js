import { sidesOf } from "./words.js";

const COUNTS = ["wins", "draws", "losses"];

/** The score card and its reset button. The button only asks, so that no stray click wipes the score. */
export class Tally {
  onReset = () => {};
  #element;
  #mode = "";
  #isBlank = true;

  constructor(element) {
    this.#element = element;
    this.#find(".reset").onclick = () => this.#ask(!this.#isBlank);
    this.#find(".keep").onclick = () => this.#ask(false);
    this.#find(".wipe").onclick = () => {
      this.#ask(false);
      this.onReset();
    };
    const game = element.parentElement;
    game.addEventListener("click", ({ target }) => element.contains(target) || this.#ask(false));
    game.addEventListener("keydown", ({ key }) => key === "Escape" && this.#ask(false));
  }

  show(view) {
    COUNTS.forEach((count) => (this.#find(`.${count}`).textContent = view[count]));
    for (const [side, { name }] of Object.entries(sidesOf(view))) {
      this.#find(`.${side} span`).textContent = name;
    }
    const isBlank = COUNTS.every((count) => view[count] === 0);
    const isSameCard = view.mode === this.#mode;
    // Another tab may have changed the card that the question was about.
    if (isBlank || !isSameCard) {
      this.#ask(false);
    }
    this.#find("[aria-live]").textContent = isSameCard && isBlank && !this.#isBlank ? "The score is back at 0." : "";
    this.#find(".reset").setAttribute("aria-disabled", isBlank);
    this.#mode = view.mode;
    this.#isBlank = isBlank;
  }

  /** Opens or closes the question. The focus goes to the harmless answer, and then back to the button. */
  #ask(isOpen) {
    const question = this.#find(".question");
    const hadFocus = question.matches(":focus-within");
    question.hidden = !isOpen;
    if (isOpen || hadFocus) {
      this.#find(isOpen ? ".keep" : ".reset").focus({ preventScroll: true });
    }
  }

  #find(selector) {
    return this.#element.querySelector(selector);
  }
}
