import { centreOf, parse, place } from "./dom.js";
import { BADGE } from "./strip.js";

/** A button over each place. For a screen reader they are the cells of a grid, since only then does NVDA let the arrow keys through. */
export class Places {
  element = parse(`<div class="moves" role="grid" aria-label="Board"></div>`);
  buttons = [];
  #game;
  #outline = "";
  #boxes = [];

  constructor(game) {
    this.#game = game;
  }

  get tabStop() {
    return this.element.querySelector("[tabindex='0']");
  }

  /** Makes the buttons, unless the board still has the same outline. The tab stop stays about where it was. */
  layOut({ cells }) {
    const outline = JSON.stringify(cells.map(({ box, holds }) => [box, holds === "gap"]));
    if (outline === this.#outline) {
      return;
    }
    this.#outline = outline;
    const ghosts = ["person", "computer"]
      .map((side) => `<svg class="ghost ${side}" viewBox="0 0 100 100" aria-hidden="true">${this.#game.pieces[side]}</svg>`);
    const model = parse(`<button type="button" role="gridcell" class="move" aria-disabled="true" tabindex="-1">
      ${ghosts.join("")}${BADGE}
    </button>`);
    const before = this.#boxes[this.buttons.indexOf(this.tabStop)];
    this.#boxes = cells.map(({ box }) => box);
    const rows = new Map();
    this.buttons = cells.slice(0, this.#game.buttons).map(({ box, level, holds }) => {
      const button = place(model.cloneNode(true), box);
      button.hidden = holds === "gap";
      rows.set(level, rows.get(level) ?? parse(`<div role="row"></div>`));
      return rows.get(level).appendChild(button);
    });
    const shown = this.buttons.filter(({ hidden }) => !hidden);
    const distance = (button) => Math.hypot(...centreOf(this.#boxes[this.buttons.indexOf(button)])
      .map((length, axis) => length - centreOf(before)[axis]));
    const tabStop = before ? shown.toSorted((one, other) => distance(one) - distance(other))[0] : shown[Math.floor(shown.length / 2)];
    tabStop?.setAttribute("tabindex", 0);
    this.element.replaceChildren(...rows.values());
  }
}
