const PHASES = {
  person: "Your turn",
  computer: "The computer is thinking",
  win: "You win!",
  loss: "The computer wins",
  draw: "It’s a draw",
};

export function capitalised(word) {
  return word[0].toUpperCase() + word.slice(1);
}

export function headline({ phase, played }) {
  if (played.length === 0) {
    return phase === "person" ? "You open" : "The computer opens";
  }
  return PHASES[phase];
}

/** For a screen reader: the headline, with what the others see on the board and the score card. */
export function announcement(view, nameOf) {
  const { phase, played, round, wins, draws, losses } = view;
  const mover = view.personMovedLast ? "You" : "The computer";
  const event = played.length === 0 ? `Round ${round}` : `${mover} played ${nameOf(played.at(-1))}`;
  const isOver = phase !== "person" && phase !== "computer";
  const score = isOver ? ` Score: you ${wins}, computer ${losses}, draws ${draws}.` : "";
  return `${event}. ${headline(view).replace(/\b$/, ".")}${score}`;
}

/** A verdict in two short lines for its badge, and in full. */
export function verdictWords({ kind, exact, plies, margin }) {
  if (kind === "estimate") {
    const value = margin > 0 ? `+${margin}` : `${margin}`.replace("-", "−");
    return { main: value, detail: "est.", full: `estimated ${value}` };
  }
  if (!exact) {
    return { main: capitalised(kind), detail: `≤ ${plies}`, full: `proven ${kind} in at most ${plies}` };
  }
  const detail = plies > 0 ? `in ${plies}` : "";
  return { main: capitalised(kind), detail, full: `proven ${kind} ${detail}`.trim() };
}
