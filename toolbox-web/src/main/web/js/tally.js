import { parse } from "./dom.js";
import { isPainted, isScored, sidesOf } from "./words.js";

/** The score card and its reset button. The button only asks, so that no stray click wipes the score. */
export class Tally {
  onReset = () => {};
  #element;
  #game;
  #mode = "";
  #isBlank = true;

  constructor(element, game) {
    this.#element = element;
    this.#game = game;
    this.#find(".reset").onclick = () => this.#ask(!this.#isBlank);
    this.#find(".keep").onclick = () => this.#ask(false);
    this.#find(".wipe").onclick = () => {
      this.#ask(false);
      this.onReset();
    };
    const screen = element.parentElement;
    screen.addEventListener("click", ({ target }) => element.contains(target) || this.#ask(false));
    screen.addEventListener("keydown", ({ key }) => key === "Escape" && this.#ask(false));
  }

  show(view) {
    const isBlank = isScored(view, this.#game) ? this.#showBest(view) : this.#showResults(view);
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

  /** Gives whether there is nothing to reset. */
  #showBest({ scene, payoff, best }) {
    this.#fill(".person", "Score", payoff === "" ? scene.players[0].points ?? "–" : payoff);
    this.#fill(".computer", "Best", best === "" ? "–" : best);
    return best === "";
  }

  /** Gives whether there is nothing to reset. */
  #showResults(view) {
    const { scene: { players }, phase, wins, draws, losses } = view;
    const sides = sidesOf(view.scene);
    this.#fill(".nobody", "Draws", draws);
    if (players.length === 1) {
      this.#fill(".person", "Won", wins[0]);
      this.#fill(".computer", "Lost", losses);
    } else {
      players.forEach(({ side }, player) => {
        const chip = this.#fill(`.${side}`, sides[side].label, wins[player]);
        chip.classList.toggle("on-turn", side === phase);
        chip.classList.toggle("coloured", isPainted(players));
        chip.style.setProperty("--colour", sides[side].colour);
      });
    }
    return wins.every((count) => count === 0) && draws + losses === 0;
  }

  #fill(selector, label, count) {
    const chip = this.#find(selector)
      ?? this.#find(".score").appendChild(parse(`<div class="${selector.slice(1)}"><dt><span></span></dt><dd></dd></div>`));
    chip.querySelector("span").textContent = label;
    chip.querySelector("dd").textContent = count;
    return chip;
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
