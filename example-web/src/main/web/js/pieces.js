import { parse } from "./dom.js";

/** Draws the pieces and the line through the winning ones. A piece that stays is left alone, so it animates once. */
export class Pieces {
  #game;
  #layer;
  #strikes;
  #round = 0;
  #drawn = new Map();

  constructor(element, game) {
    this.#game = game;
    this.#layer = parse(`<div class="pieces" aria-hidden="true"></div>`);
    this.#strikes = parse(`<svg class="strikes" viewBox="0 0 ${game.width} ${game.height}" aria-hidden="true"></svg>`);
    const cells = "<i></i>".repeat(game.width * game.height);
    element.append(parse(`<div class="cells">${cells}</div>`), this.#layer, this.#strikes);
  }

  show({ round, cells, lines }) {
    if (round !== this.#round) {
      this.#round = round;
      this.#drawn.clear();
      this.#layer.replaceChildren();
    }
    cells.forEach((owner, cell) => {
      if (owner !== "free" && !this.#drawn.has(cell)) {
        this.#add(owner, cell);
      }
    });
    const winners = lines.flat();
    this.#drawn.forEach((piece, cell) => piece.classList.toggle("dimmed", lines.length > 0 && !winners.includes(cell)));
    const paths = lines.map((line) => `M${this.#centre(line[0])} L${this.#centre(line.at(-1))}`);
    const strokes = ["edge", "core"]
      .flatMap((part) => paths.map((path) => `<path class="${part}" pathLength="1" d="${path}"/>`));
    this.#strikes.replaceChildren(...parse(`<svg>${strokes.join("")}</svg>`).children);
  }

  #add(owner, cell) {
    const piece = parse(`<svg class="piece ${owner}" viewBox="0 0 100 100">${this.#game.pieces[owner]}</svg>`);
    const [x, y] = this.#place(cell);
    piece.dataset.cell = cell;
    piece.style.setProperty("--x", x);
    piece.style.setProperty("--y", y);
    this.#layer.append(piece);
    this.#drawn.set(cell, piece);
  }

  #place(cell) {
    return [cell % this.#game.width, Math.floor(cell / this.#game.width)];
  }

  #centre(cell) {
    return this.#place(cell).map((coordinate) => coordinate + 0.5).join(" ");
  }
}
