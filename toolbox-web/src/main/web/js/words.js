const AGAINST_THE_COMPUTER = {
  person: { name: "You", subject: "You", owner: "your", turn: "Your turn", opens: "You open", wins: "You win!" },
  computer: {
    name: "Computer",
    subject: "The computer",
    owner: "the computer’s",
    turn: "The computer is thinking",
    opens: "The computer opens",
    wins: "The computer wins",
  },
};

const SIDES = {
  match: AGAINST_THE_COMPUTER,
  pair: { person: sideCalled("Red"), computer: sideCalled("Yellow") },
  alone: {
    person: { ...AGAINST_THE_COMPUTER.person, name: "Won", opens: "Your turn" },
    computer: { name: "Lost", wins: "Game over" },
  },
};

function sideCalled(name) {
  return { name, subject: name, owner: `${name}’s`, turn: `${name}’s turn`, opens: `${name} opens`, wins: `${name} wins!` };
}

/** The words for each side. With two people at the screen, the second has the place of the computer. */
export function sidesOf({ mode }) {
  return SIDES[mode];
}

export function capitalised(word) {
  return word[0].toUpperCase() + word.slice(1);
}

export function headline(view) {
  const sides = sidesOf(view);
  const results = { win: sides.person.wins, loss: sides.computer.wins, draw: "It’s a draw" };
  return results[view.phase] ?? sides[view.phase][view.opens ? "opens" : "turn"];
}

/** What the scene says below the board. */
export function captions(view) {
  const { person, computer } = sidesOf(view);
  const { points, caption } = view.scene;
  const standing = points.length > 0 ? `${person.name} ${points[0]}, ${computer.name} ${points[1]}` : "";
  return [standing, caption].filter(Boolean);
}

export function moveName(targets, { scene }, nameOf) {
  return targets.map((target) => (typeof target === "string" ? target : nameOf(target, scene.cells))).join(" to ");
}

/** For a screen reader: the headline, with what the others see on the board and the score card. */
export function announcement(view, nameOf) {
  const { phase, last, round, wins, draws, losses } = view;
  const sides = sidesOf(view);
  const event = view.opens ? `Round ${round}` : `${sides[last.by].subject} played ${moveName(last.targets, view, nameOf)}`;
  const sentences = [event, ...view.rolls, headline(view), ...captions(view)];
  if (!(phase in sides)) {
    const [first, second] = [sides.person.name, sides.computer.name].map((name) => name.toLowerCase());
    sentences.push(`Score: ${first} ${wins}, ${second} ${losses}${view.mode === "alone" ? "" : `, draws ${draws}`}`);
  }
  return sentences.map((sentence) => sentence.replace(/(?<![.!?])$/, ".")).join(" ");
}

/** The board's name, with whose each marked edge is. */
export function boardName(view) {
  const names = { up: "top", down: "bottom", left: "left", right: "right" };
  const edges = view.scene.edges.map(({ owner, side }) => `${sidesOf(view)[owner].owner} edge at the ${names[side]}`);
  return ["Board", ...edges].join(", ");
}

/** A verdict in two short lines for its badge, and in full. */
export function verdictWords({ kind, exact, plies, margin }) {
  const rounded = Math.round(margin * 100) / 100;
  const value = rounded > 0 ? `+${rounded}` : `${rounded}`.replace("-", "−");
  if (kind === "estimate") {
    return { main: value, detail: "est.", full: `estimated ${value}` };
  }
  if (kind === "payoff") {
    return { main: value, detail: "exact", full: `pays ${value} on average` };
  }
  if (plies > 0 && !exact) {
    return { main: capitalised(kind), detail: `≤ ${plies}`, full: `proven ${kind} in at most ${plies}` };
  }
  const points = margin === 0 ? "" : `by ${Math.abs(margin)}`;
  const detail = plies > 0 ? `in ${plies}` : points;
  return { main: capitalised(kind), detail, full: `proven ${kind} ${detail}`.trim() };
}
