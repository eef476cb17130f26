import { centreOf, parse, place } from "./dom.js";
import { Ground } from "./ground.js";
import { drawThing, paint } from "./things.js";
import { isPainted, sidesOf } from "./words.js";

const SLIDE_MILLIS = 320;

/** Two ways to recognise a thing that has moved. The first is exact. The second finds a promoted pawn, or a card that was turned. */
const LIKENESSES = [
  ({ holds, figure, kind, picture, face, name }) => JSON.stringify([holds, figure, kind, picture, face, figure === "card" || name]),
  ({ holds, figure, kind }) => (["card", "back"].includes(figure) ? "card" : [holds, figure, kind].join()),
];

/**
 * Draws a scene of the Java class Drawing. A thing that stays is left alone, so it animates once. Where one goes and a like one comes,
 * it slides over. So no game has to say what has moved.
 */
export class Pieces {
  #game;
  #ground;
  #layer = parse(`<div class="pieces" aria-hidden="true"></div>`);
  #round = 0;
  #drawn = new Map();

  constructor(board, game) {
    this.#game = game;
    this.#ground = new Ground(board, game, this.#layer);
  }

  /** The thing on top of a place, if there is one. */
  topOf(number) {
    return [...this.#drawn.values()].find((thing) => thing.number === number && thing.isTop)?.element;
  }

  /** Takes the places that the last move has clicked. A piece that has jumped along them slides through each. */
  show(scene, round, path = []) {
    const sides = sidesOf(scene);
    this.#ground.show(scene, sides);
    const wanted = new Map(scene.cells.flatMap((cell, number) => cell.things.map((box, index) => {
      const { holds, figure, picture, face, text, isPicked, count } = cell;
      const isTop = index === cell.things.length - 1;
      const key = JSON.stringify([round, box, index, holds, figure, picture, face, isPicked, sides[holds], isTop && [text, count]]);
      return [key, { cell, number, index, box, isTop, element: this.#drawn.get(key)?.element }];
    })));
    const gone = [...this.#drawn].filter(([key]) => !wanted.has(key)).map(([, thing]) => thing);
    const come = [...wanted.values()].filter(({ element }) => !element);
    come.forEach((thing) => (thing.element = this.#add(thing, scene, sides)));
    if (round === this.#round) {
      pairs(gone, come).forEach(([from, to]) => this.#slide(from, to, scene, path));
    }
    gone.forEach(({ element }) => element.remove());
    wanted.forEach(({ element, number, index }) => {
      element.dataset.cell = number;
      element.style.zIndex = 64 * number + index;
      element.classList.toggle("dimmed", scene.winners.length > 0 && !scene.winners.includes(number));
      element.classList.toggle("winner", scene.lines.length === 0 && scene.winners.includes(number));
    });
    this.#round = round;
    this.#drawn = wanted;
  }

  #add({ cell, index, box }, { players }, sides) {
    const element = place(drawThing(cell, index, sides, this.#game), box);
    if (cell.holds in sides && isPainted(players)) {
      paint(element, sides[cell.holds].colour, "colour" in players[0]);
    }
    return this.#layer.appendChild(element);
  }

  /** It starts where the old thing is on the screen, which is elsewhere if that has been dragged. */
  #slide(from, to, { cells, width }, path) {
    const { element } = to;
    if (from.cell.figure === "die" && LIKENESSES[0](from.cell) !== LIKENESSES[0](to.cell)) {
      return;
    }
    element.style.animation = "none";
    const [start, end] = [from.element, element].map((thing) => thing.getBoundingClientRect());
    const [dx, dy] = [start.x + start.width / 2 - end.x - end.width / 2, start.y + start.height / 2 - end.y - end.height / 2];
    if (Math.hypot(dx, dy) > 1 && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      const unit = this.#layer.clientWidth / width;
      const isJump = path[0] === from.number && path.at(-1) === to.number && !from.element.classList.contains("dragged");
      const stops = (isJump ? path.slice(1, -1) : [])
        .map((stop) => centreOf(cells[stop].box).map((length, axis) => unit * (length - centreOf(to.box)[axis])));
      const frames = [[dx, dy], ...stops, [0, 0]].map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)`, zIndex: 1e6 }));
      element.animate(frames, { duration: SLIDE_MILLIS * (1 + stops.length), easing: "ease-in-out" });
    }
  }
}

/** Pairs things that have gone with like ones that have come, the nearest first. */
function pairs(gone, come) {
  const distance = ([from, to]) => Math.hypot(from.box[0] - to.box[0], from.box[1] - to.box[1]);
  const used = new Set();
  return LIKENESSES.flatMap((likeness) => gone
    .flatMap((from) => come.filter((to) => likeness(from.cell) === likeness(to.cell)).map((to) => [from, to]))
    .filter((pair) => distance(pair) === 0 || pair[0].cell.figure !== "free" && pair[0].cell.kind !== "border")
    .sort((one, other) => distance(one) - distance(other))
    .filter((pair) => pair.every((thing) => !used.has(thing)) && pair.every((thing) => used.add(thing))));
}
