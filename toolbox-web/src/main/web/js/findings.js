/**
 * The most that is known about each move of one position. The analyst works against the clock and may be restarted, so
 * it can fail to prove again what it has proven before.
 */
export class Findings {
  #byMove = new Map();
  #view;

  /** The most plies that a win takes from here, if the verdict on an earlier move has proven one. */
  #promise = 0;

  /** The earlier findings, if any, are those of the same side. */
  constructor(view, earlier) {
    this.#view = view;
    const before = earlier?.#view;
    if (before?.round === view.round && before.history.every((name, at) => name === view.history[at])) {
      const since = view.history.length - before.history.length;
      const move = earlier.#byMove.get(before.names.indexOf(view.history[before.history.length]));
      // A second move of the same side may have thrown the win away.
      if (move?.kind === "win" && since === (view.last.by === view.phase ? 1 : 2)) {
        this.#promise = Math.max(0, move.plies - since);
      }
    }
  }

  get save() {
    return this.#view.save;
  }

  /** The plies of a win that is proven, while its first move is still to be found. Otherwise 0. */
  get owedWin() {
    return this.#all.some(({ kind }) => kind === "win") || this.areExact ? 0 : this.#promise;
  }

  /** Any estimate may hide an owed win, so none is shown beside one. */
  get verdicts() {
    const isOwed = this.owedWin > 0;
    return this.#all.map((verdict) => (isOwed && verdict.kind === "estimate" ? { ...verdict, kind: "open" } : verdict));
  }

  get areExact() {
    return this.#byMove.size > 0 && this.#all.every(({ exact }) => exact);
  }

  add(verdicts) {
    for (const verdict of verdicts) {
      const move = this.#view.names.indexOf(verdict.name);
      const known = this.#byMove.get(move);
      if (!known || doubtOf(verdict) <= doubtOf(known)) {
        this.#byMove.set(move, { ...verdict, move });
      }
    }
  }

  get #all() {
    return [...this.#byMove.values()];
  }
}

/** The first of the best, or undefined if there are none. */
export function bestOf(verdicts) {
  return verdicts.reduce((best, verdict) => (worthOf(verdict) > worthOf(best) ? verdict : best), verdicts[0]);
}

/** A quick win is worth most and a quick loss least. Every margin lies between the wins and the losses. */
function worthOf({ kind, plies, margin }) {
  return plies > 0 ? (kind === "win" ? 1 : -1) * (Number.MAX_SAFE_INTEGER - plies) : margin;
}

/** An exact verdict leaves no doubt, "at most 21" leaves less than "at most 23", and an estimate leaves most. */
function doubtOf({ kind, exact, plies }) {
  if (kind === "estimate") {
    return Infinity;
  }
  return exact ? 0 : plies;
}
