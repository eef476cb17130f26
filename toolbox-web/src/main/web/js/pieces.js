import { parse, place } from "./dom.js";

/** Draws a scene of the Java class Drawing. A piece that stays is left alone, so it animates once. */
export class Pieces {
  #game;
  #board;
  #edges = parse(`<svg class="edges" aria-hidden="true"></svg>`);
  #cells = parse(`<div class="cells"></div>`);
  #layer = parse(`<div class="pieces" aria-hidden="true"></div>`);
  #strikes = parse(`<svg class="strikes" aria-hidden="true"></svg>`);
  #round = 0;
  #drawn = new Map();

  constructor(board, game) {
    this.#game = game;
    this.#board = board;
    board.append(parse(`<div class="stage"><div class="field"></div></div>`));
    board.querySelector(".field").append(this.#edges, this.#cells, this.#layer, this.#strikes);
  }

  show({ shape, width, height, cells, lines, edges }, round) {
    this.#board.dataset.shape = shape;
    this.#board.style.setProperty("--columns", width);
    this.#board.style.setProperty("--rows", height);
    this.#cells.replaceChildren(...cells.map(groundOf));

    const looks = cells.map(({ holds, text, centre }) => JSON.stringify([holds, text, centre]));
    this.#drawn.forEach(({ piece, look }, cell) => {
      if (round !== this.#round || look !== looks[cell]) {
        piece.remove();
        this.#drawn.delete(cell);
      }
    });
    this.#round = round;
    cells.forEach((content, cell) => {
      if (!this.#drawn.has(cell) && (content.holds in this.#game.pieces || content.text)) {
        this.#drawn.set(cell, { piece: this.#add(content, cell), look: looks[cell] });
      }
    });

    const winners = lines.flat();
    this.#drawn.forEach(({ piece }, cell) => piece.classList.toggle("dimmed", lines.length > 0 && !winners.includes(cell)));
    const strikes = ["edge", "core"]
      .flatMap((part) => lines.map((line) => strokeOf(part, [line[0], line.at(-1)].map((cell) => cells[cell].centre))));
    this.#strikes.replaceChildren(...strikes);
    this.#edges.replaceChildren(...edges.map(({ owner, ends }) => strokeOf(owner, ends)));
    [this.#strikes, this.#edges].forEach((svg) => svg.setAttribute("viewBox", `0 0 ${width} ${height}`));
  }

  #add({ holds, text, centre }, cell) {
    const piece = parse(`<svg class="piece" viewBox="0 0 100 100">${this.#game.pieces[holds] ?? ""}</svg>`);
    piece.classList.add(holds);
    piece.dataset.cell = cell;
    if (text) {
      const label = parse(`<svg><text x="50" y="50"></text></svg>`).firstChild;
      label.textContent = text;
      label.style.fontSize = `${Math.min(46, 86 / [...text].length)}px`;
      piece.append(label);
    }
    this.#layer.append(place(piece, centre));
    return piece;
  }
}

function groundOf({ holds, colour, centre }) {
  const ground = place(document.createElement("i"), centre);
  ground.hidden = holds === "gap";
  ground.style.backgroundColor = colour;
  return ground;
}

function strokeOf(name, [from, to]) {
  const path = parse(`<svg><path pathLength="1"/></svg>`).firstChild;
  path.classList.add(name);
  path.setAttribute("d", `M${from} L${to}`);
  return path;
}
