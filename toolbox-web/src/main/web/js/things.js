import { isLight, parse, svg } from "./dom.js";

/** Each suit, 100 wide and high. */
const SUITS = {
  C: "M50 3a22 22 0 0 1 17 36 22 22 0 1 1-12 34l9 24H36l9-24a22 22 0 1 1-12-34A22 22 0 0 1 50 3z",
  D: "M50 0Q66 28 88 50 66 72 50 100 34 72 12 50 34 28 50 0z",
  H: "M50 97C34 74 4 58 4 31 4 2 42-2 50 26 58-2 96 2 96 31 96 58 66 74 50 97z",
  S: "M50 1C64 24 95 36 95 59 95 81 66 85 55 69l9 29H36l9-29C34 85 5 81 5 59 5 36 36 24 50 1z",
};

/** The pips of each face, as the keys of a telephone. */
const PIPS = { 1: "5", 2: "37", 3: "357", 4: "1379", 5: "13579", 6: "134679" };

/** Below this share of its length in sight, a thing is hard to count. */
const CROWDED = 0.7;

/**
 * Draws one thing of a place, as an SVG that is 100 high. What a game supplies becomes text or an attribute, never markup.
 * Takes the number of the thing in its stack, and the words and colours of the players.
 */
export function drawThing(cell, number, sides, game) {
  const { holds, figure, kind, text, things, count } = cell;
  const [, , boxWidth, boxHeight] = things[number];
  const width = Math.round(100 * boxWidth / boxHeight);
  const thing = svg("svg", { class: `piece ${holds in sides ? holds : "nobodys"} is-${figure}`, viewBox: `0 0 ${width} 100` });
  if (cell.picture in game.pictures) {
    thing.append(svg("image", { href: game.pictures[cell.picture], width, height: 100 }));
  } else if (cell.picture) {
    console.warn(`<${game.tag}>: The build has not seen the picture ${cell.picture}. Name it with withResource.`);
    thing.append(...FIGURES.disc(cell, width, sides, game), label(cell.name.slice(0, 2), width));
  } else {
    thing.append(...FIGURES[kind === "border" && figure !== "free" ? "bar" : figure](cell, width, sides, game));
  }
  const isTop = number === things.length - 1;
  if (isTop && count > 1 && (things.length < count || isCrowded(things))) {
    thing.append(label(`${count}`, width));
  } else if (isTop && text && figure !== "name_tag") {
    thing.append(label(text, width));
  }
  thing.classList.toggle("picked", cell.isPicked);
  return thing;
}

/** Gives a thing the colour of its owner. */
export function paint(thing, colour, isOwn) {
  thing.style.color = colour;
  thing.classList.toggle("own-colour", isOwn);
  thing.classList.toggle("dark", !isLight(colour));
}

function isCrowded([[x, y, width, height], [nextX, nextY]]) {
  return Math.abs(nextX - x) / width + Math.abs(nextY - y) / height < CROWDED;
}

function label(text, width) {
  return svg("text", { class: "label", x: width / 2, y: 50, "font-size": Math.min(46, 0.76 * width / [...text].length) }, text);
}

/** The skin's own markup. */
function skinned({ holds }, width, sides, { pieces }) {
  return [...parse(`<svg>${pieces[holds] ?? pieces.block ?? ""}</svg>`).childNodes];
}

function sheet(name, width, rx) {
  return svg("rect", { class: name, x: 1, y: 1, width: width - 2, height: 98, rx });
}

/** A line of text that shrinks until it fits. */
function fitted(text, x, anchor, room) {
  return svg("text", { x, y: 52, "text-anchor": anchor, "font-size": Math.min(58, 1.5 * room / [...text].length) }, text);
}

const FIGURES = {
  free: () => [],
  disc: skinned,
  block: skinned,
  bar(cell, width) {
    return [svg("path", { class: "bar", d: width > 100 ? `M-30 50H${width + 30}` : `M${width / 2} -24V124`, "stroke-width": 0.3 * Math.min(width, 100) })];
  },
  card({ face: [rank, suit] }, width) {
    const colour = "DH".includes(suit) ? "red" : "black";
    return [
      sheet("paper", width, 7),
      svg("text", { class: `rank ${colour}`, x: 16.5, y: 18, ...rank.length > 1 && { textLength: 27, lengthAdjust: "spacingAndGlyphs" } }, rank),
      svg("path", { class: colour, d: SUITS[suit], transform: "translate(5.5 33) scale(.22)" }),
      svg("path", { class: colour, d: SUITS[suit], transform: `translate(${width - 43} 56) scale(.38)` }),
    ];
  },
  back(cell, width) {
    return [sheet("paper", width, 7), svg("rect", { class: "pattern", x: 6, y: 6, width: width - 12, height: 88, rx: 4 }),
      svg("path", { class: "lozenge", d: `M${width / 2} 20l20 30-20 30-20-30z` })];
  },
  die({ face: [pips] }, width) {
    const dots = [...PIPS[pips] ?? ""].map((key) => svg("circle", { cx: 29 + 21 * ((key - 1) % 3), cy: 29 + 21 * Math.floor((key - 1) / 3), r: 8 }));
    return [svg("rect", { class: "paper", x: 8, y: 8, width: 84, height: 84, rx: 17 }), ...pips in PIPS ? dots : [label(pips, width)]];
  },
  name_tag({ holds, text }, width, sides) {
    return [sheet("pill", width, 49), svg("circle", { class: "disc", cx: 50, cy: 50, r: 26 }),
      fitted([sides[holds].name, text].filter(Boolean).join(" · "), width / 2 + 30, "middle", width - 110)];
  },
  sheet_row({ face: [name, ...columns] }, width) {
    const each = Math.min(170, width / 2 / columns.length);
    return [sheet("paper", width, 0), fitted(name, 25, "start", width - 40 - each * columns.length),
      ...columns.map((text, at) => fitted(text, width - 25 - each * (columns.length - 1 - at), "end", each - 25))];
  },
};
