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
    if (earlier && view.transcript.startsWith(earlier.transcript)) {
      const since = view.played - earlier.#view.played;
      const move = earlier.#byMove.get(parseInt(view.transcript.slice(earlier.transcript.length)));
      // A second move of the same side may have thrown the win away.
      if (move?.kind === "win" && since === (view.last.by === view.phase ? 1 : 2)) {
        this.#promise = Math.max(0, move.plies - since);
      }
    }
  }

  get transcript() {
    return this.#view.transcript;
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
      const known = this.#byMove.get(verdict.move);
      if (!known || doubtOf(verdict) <= doubtOf(known)) {
        this.#byMove.set(verdict.move, verdict);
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
