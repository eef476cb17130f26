/**
 * The most that is known about each move of one position. The analyst works against the clock and may be restarted, so a later
 * pass can find less than an earlier one.
 */
export class Findings {
  #byMove = new Map();

  constructor(save) {
    this.save = save;
  }

  get verdicts() {
    return [...this.#byMove.values()];
  }

  get areExact() {
    return this.#byMove.size > 0 && this.verdicts.every(({ exact }) => exact);
  }

  add(verdicts) {
    for (const verdict of verdicts) {
      const known = this.#byMove.get(verdict.name);
      if (!known || doubtOf(verdict) <= doubtOf(known)) {
        this.#byMove.set(verdict.name, verdict);
      }
    }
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
  if (kind === "estimate" || kind === "likely") {
    return Infinity;
  }
  return exact ? 0 : plies;
}
