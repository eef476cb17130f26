import { centreOf, isLight, parse, place, svg } from "./dom.js";

/** Draws all of a scene that is no thing: the table, the places, the lines between them, and the strokes through a win. */
export class Ground {
  #board;
  #game;
  #backdrop = parse(`<svg class="edges" aria-hidden="true"></svg>`);
  #cells = parse(`<div class="cells"></div>`);
  #links = parse(`<svg class="edges" aria-hidden="true"></svg>`);
  #strikes = parse(`<svg class="strikes" aria-hidden="true"></svg>`);
  #drawn = "";

  constructor(board, game, layerOfThings) {
    this.#board = board;
    this.#game = game;
    board.append(parse(`<div class="stage"><div class="field"></div></div>`));
    board.querySelector(".field").append(this.#backdrop, this.#cells, this.#links, layerOfThings, this.#strikes);
  }

  show({ shape, width, height, background, backdrop, hasDots, cells, links, lines, edges, coordinates }, sides) {
    const { style, dataset, classList } = this.#board;
    dataset.shape = shape;
    style.setProperty("--columns", width);
    style.setProperty("--rows", height);
    style.background = background;
    classList.toggle("flat", background !== "" || backdrop.picture !== "");
    classList.toggle("light", background !== "" && isLight(background));
    classList.toggle("linked", links.length > 0);
    classList.toggle("dotted", hasDots);
    [this.#backdrop, this.#links, this.#strikes].forEach((layer) => layer.setAttribute("viewBox", `0 0 ${width} ${height}`));

    const ends = (places) => [places[0], places.at(-1)].map((cell) => cells[cell].box);
    this.#showBackdrop(backdrop);
    this.#cells.replaceChildren(...cells.map(groundOf));
    this.#links.replaceChildren(
      ...links.map((link) => strokeOf("link", ends(link))),
      ...[...new Set(links.flat())].filter((end) => cells[end].kind === "spot").map((end) => strokeOf("point", ends([end]))),
      ...cells.filter(({ kind }) => hasDots && kind === "border").map(({ box }) => cornersOf(box)),
      ...edges.map((edge) => strokeOf(edge.owner, edge.ends, sides[edge.owner].colour)),
      ...coordinates.map(([name, x, y]) => svg("text", { x, y, "font-size": Math.max(0.3, width / 26) }, name)));
    this.#strikes.replaceChildren(...["edge", "core"].flatMap((part) => lines.map((line) => strokeOf(part, ends(line)))));
  }

  /** A picture that is set anew would flicker. */
  #showBackdrop(backdrop) {
    const { picture, box: [x, y, width, height], isTurned } = backdrop;
    if (this.#drawn !== JSON.stringify(backdrop)) {
      this.#drawn = JSON.stringify(backdrop);
      const transform = `rotate(${isTurned ? 180 : 0} ${centreOf(backdrop.box).join(" ")})`;
      const href = this.#game.pictures[picture];
      this.#backdrop.replaceChildren(...href ? [svg("image", { href, x, y, width, height, transform, preserveAspectRatio: "none" })] : []);
    }
  }
}

function groundOf({ kind, holds, colour, box }) {
  const ground = place(document.createElement("i"), box);
  ground.className = kind;
  ground.classList.toggle("upright", box[3] > box[2]);
  ground.hidden = holds === "gap";
  ground.style.backgroundColor = colour;
  return ground;
}

function strokeOf(name, [from, to], colour) {
  const path = svg("path", { class: name, d: `M${centreOf(from)} L${centreOf(to)}`, pathLength: 1 });
  path.style.stroke = colour ?? "";
  return path;
}

/** A dot at each end of a border. */
function cornersOf(box) {
  const [x, y] = centreOf(box);
  const [dx, dy] = box[2] > box[3] ? [0.5, 0] : [0, 0.5];
  return svg("path", { class: "corners", d: `M${x - dx} ${y - dy}h0M${x + dx} ${y + dy}h0` });
}
