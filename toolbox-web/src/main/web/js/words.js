const YOU = { name: "You", subject: "You", owner: "your", turn: "Your turn", opens: "You open", wins: "You win!" };

const THE_COMPUTER = {
  name: "Computer",
  subject: "The computer",
  owner: "the computer’s",
  turn: "The computer is thinking",
  opens: "The computer opens",
  wins: "The computer wins",
};

/** Each player's name and colour, unless the seats have their own. */
const PLAYERS = [["Red", "#ff6b6b"], ["Yellow", "#ffc93d"], ["Green", "#5fd68b"], ["Blue", "#6cb8ff"], ["Purple", "#c79bff"], ["White", "#f1f2ff"]];

export const ARROWS = { "←": "Left", "↑": "Up", "↓": "Down", "→": "Right" };

function sideCalled(name) {
  return { name, subject: name, owner: `${name}’s`, turn: `${name}’s turn`, opens: `${name} opens`, wins: `${name} wins!` };
}

/** The words and the colour of each player. A label is for the score card, where a seat's name would change with each round. */
export function sidesOf({ players }) {
  const isOnlyPerson = players.filter(({ isPerson }) => isPerson).length === 1;
  return Object.fromEntries(players.map(({ side, isPerson, name, colour }, player) => {
    const plain = sideCalled(name ?? PLAYERS[player][0]);
    const words = isOnlyPerson && isPerson ? YOU : isOnlyPerson && players.length === 2 ? THE_COMPUTER : plain;
    const label = name && words === plain ? `Player ${player + 1}` : words.name;
    return [side, { ...words, label, colour: colour ?? PLAYERS[player][1] }];
  }));
}

/** Whether the players' colours are set one by one. The style sheets know only red and yellow. */
export function isPainted(players) {
  return players.length > 2 || "colour" in players[0];
}

export function capitalised(word) {
  return word[0].toUpperCase() + word.slice(1);
}

function listed(words) {
  return new Intl.ListFormat("en-GB").format(words);
}

function sentence(words) {
  return words.replace(/(?<![.!?])$/, ".");
}

/** Whether it is a game for one that pays points. The build may have seen none. */
export function isScored({ mode, best }, game) {
  return mode === "alone" && (game.hasScore || best !== Math.sign(best) && best !== "");
}

export function headline(view, game) {
  const { mode, phase, winners, payoff, best, isCovered, awaited } = view;
  const sides = sidesOf(view.scene);
  if (isCovered) {
    return `Pass the device to ${sides[awaited].name}`;
  }
  if (view.isPast) {
    return view.shown === 0 ? "The start" : `After move ${view.shown} of ${view.history.length}`;
  }
  if (phase in sides) {
    return sides[phase][view.opens && mode !== "alone" ? "opens" : "turn"];
  }
  if (isScored(view, game)) {
    return `You scored ${payoff}${payoff === best && !view.aside ? ", your best!" : ""}`;
  }
  if (winners.length <= 1) {
    return sides[winners[0]]?.wins ?? "Game over";
  }
  return winners.length === view.wins.length ? "It’s a draw" : `${listed(winners.map((side) => sides[side].name))} share the win`;
}

export function keyHelp({ moves }, { digits }) {
  return moves.some(({ targets }) => targets[0] in ARROWS)
    ? "Keys: the arrows play. With Shift they move over the board."
    : `Keys: ${digits && `${digits}, or `}use the arrows and Enter.`;
}

/** The latest two things that the game has told. */
function newsOf({ news, scene }) {
  const sides = sidesOf(scene);
  const latest = news.slice(-2);
  const isOneStory = latest.length === 2 && latest[0].by && latest[0].by === latest[1].by;
  return (isOneStory ? [{ by: latest[0].by, words: `${latest[0].words}, then ${latest[1].words}` }] : latest)
    .map(({ by, words }) => sentence(by ? `${sides[by].subject} ${words}` : words));
}

function standing({ scene }) {
  const sides = sidesOf(scene);
  const nameOf = (side) => (scene.players.length > 1 ? sides[side].name : "Points");
  return "points" in scene.players[0] ? scene.players.map(({ side, points }) => `${nameOf(side)} ${points}`).join(", ") : "";
}

/** Whose each marked edge is. One person needs to know only their own. */
function edgesOf({ scene }) {
  const names = { up: "top", down: "bottom", left: "left", right: "right" };
  const sides = sidesOf(scene);
  return scene.players.filter(({ isPerson }) => isPerson).flatMap(({ side }) => {
    const own = Object.keys(names).filter((where) => scene.edges.some((edge) => edge.owner === side && edge.side === where))
      .map((where) => names[where]);
    return own.length > 0 ? [`${capitalised(sides[side].owner)} ${own.length > 1 ? "edges" : "edge"}: ${listed(own)}`] : [];
  });
}

/** The lines below the board. The points of a game for one may be on the score card already. */
export function captions(view, game) {
  return [newsOf(view).join(" "), ...edgesOf(view), !isScored(view, game) && standing(view), view.scene.caption].filter(Boolean);
}

export function targetName(target, { cells }, { nameOf }) {
  return typeof target === "string" ? ARROWS[target] ?? target : nameOf(target, cells);
}

export function moveName({ targets, words }, scene, game) {
  return words || targets.map((target) => targetName(target, scene, game)).join(" to ");
}

function playedWords(move, scene, game) {
  const name = moveName(move, scene, game);
  return move.by && `${sidesOf(scene)[move.by].subject} ${name ? `played ${name}` : "moved"}`;
}

/** What a review says of the move that came after the position shown, or at the end of the whole round. */
export function reviewWords({ history, shown, scene, isPast }, game, verdicts, verdict, better) {
  if (better) {
    const owner = capitalised(sidesOf(scene)[history[shown].by].owner);
    const [played, other] = [history[shown], better].map((move) => moveName(move, scene, game));
    return verdict.losesTheGame && !verdict.isProven
      ? `${owner} move ${played} loses. If anything holds, it may be ${other}.`
      : `${owner} ${verdict.isWorst ? "worst" : "next"} move: ${played}. ${verdict.isProven ? "Proven" : "Probably"} better: ${other}.`;
  }
  if (isPast || verdicts.some(({ isWorst }) => isWorst)) {
    return "";
  }
  return verdicts.every(({ isProven }) => isProven) ? "No move lost anything." : "The search found no clear mistake.";
}

/** What the game is that has taken the place of the stored one. */
export function asideWords({ aside, linkId, scene, viewer, last, phase, isOver }, game) {
  const { name } = sidesOf(scene)[viewer];
  if (linkId) {
    const news = phase === viewer || isOver ? playedWords(last, scene, game) : "Send the link to your friend";
    return [`You are ${name}`, news].filter(Boolean).map(sentence).join(" ");
  }
  const what = { retry: "A second try", file: "An opened game", link: `A game shared by ${name}` }[aside];
  return `${what}. It is not counted or stored.`;
}

/** For a screen reader: the headline, with what the others see on the board and the score card. */
export function announcement(view, game) {
  const { scene, phase, last, round } = view;
  const sides = sidesOf(scene);
  const played = !last.isTold && playedWords(last, scene, game);
  const sentences = [view.opens ? `Round ${round}` : played, ...newsOf(view), headline(view, game), standing(view), scene.caption];
  return [...sentences, !(phase in sides) && !view.isPast && !view.aside && scoreWords(view, game)].filter(Boolean).map(sentence).join(" ");
}

function scoreWords(view, game) {
  const { wins, draws, losses, best } = view;
  if (wins.length === 1) {
    return isScored(view, game) ? `Best score: ${best}` : `Score: won ${wins[0]}, lost ${losses}`;
  }
  const counts = Object.values(sidesOf(view.scene)).map(({ label }, player) => `${label.toLowerCase()} ${wins[player]}`);
  return `Score: ${[...counts, ...wins.length === 2 ? [`draws ${draws}`] : []].join(", ")}`;
}

/** The board's name, with the one person's seat, and whose each marked edge is. */
export function boardName(view) {
  const { name } = view.scene.players[0];
  return ["Board", ...name && view.mode === "match" ? [`You are ${name}`] : [], ...edgesOf(view)].join(". ");
}

/** A verdict in two short lines for its badge, and in full. */
export function verdictWords({ kind, exact, plies, margin }) {
  const rounded = Math.round(margin * 100) / 100;
  const value = rounded > 0 ? `+${rounded}` : `${rounded}`.replace("-", "−");
  if (kind === "estimate") {
    return { main: value, detail: "est.", full: `estimated ${value}` };
  }
  if (kind === "likely") {
    return { main: margin > 0 ? "Win" : "Loss", detail: "est.", full: `probably a ${margin > 0 ? "win" : "loss"}` };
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
