import { parse } from "./dom.js";
import { sidesOf } from "./words.js";

/** Chooses who plays. With two seats the button lets a second person in or out, and with more it opens a list of the players. */
export class Company {
  onChange = () => {};
  #button;
  #list;
  #people = "";

  constructor(button, list) {
    this.#button = button;
    this.#list = list;
    button.onclick = () => (this.#people.length > 2 ? this.#open(list.hidden) : this.#toggle(1));
    const screen = button.closest(".screen");
    screen.addEventListener("click", ({ target }) => list.contains(target) || button.contains(target) || this.#open(false));
    screen.addEventListener("keydown", ({ key }) => key === "Escape" && this.#open(false));
  }

  show({ people, mode, scene }) {
    this.#people = people;
    if (people.length <= 2) {
      this.#button.setAttribute("aria-pressed", mode === "pair");
      return;
    }
    this.#button.title = this.#button.ariaLabel = "Who plays";
    this.#open(!this.#list.hidden);
    Object.values(sidesOf(scene)).slice(1).forEach(({ label }, other) => {
      const line = this.#list.children[other] ?? this.#list.appendChild(parse(`<label><input type="checkbox"><span></span></label>`));
      line.firstChild.checked = people[other + 1] === "P";
      line.firstChild.onchange = () => this.#toggle(other + 1);
      line.lastChild.textContent = `${label} is a person`;
    });
  }

  #toggle(player) {
    this.onChange([...this.#people].with(player, this.#people[player] === "P" ? "C" : "P").join(""));
  }

  #open(isOpen) {
    if (this.#people.length > 2) {
      if (!isOpen && this.#list.matches(":focus-within")) {
        this.#button.focus();
      }
      this.#list.hidden = !isOpen;
      this.#button.setAttribute("aria-expanded", isOpen);
    }
  }
}
