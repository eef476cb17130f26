/**
 * The most that is known about each move of one position. The analyst works against the clock and may be restarted, so
 * it can fail to prove again what it has proven before.
 */
export class Findings {
  #byButton = new Map();

  constructor(transcript) {
    this.transcript = transcript;
  }

  get verdicts() {
    return [...this.#byButton.values()];
  }

  get areExact() {
    return this.#byButton.size > 0 && this.verdicts.every(({ exact }) => exact);
  }

  add(verdicts) {
    for (const verdict of verdicts) {
      const known = this.#byButton.get(verdict.button);
      if (!known || doubtOf(verdict) <= doubtOf(known)) {
        this.#byButton.set(verdict.button, verdict);
      }
    }
  }
}

/** An exact verdict leaves no doubt, "at most 21" leaves less than "at most 23", and an estimate leaves most. */
function doubtOf({ kind, exact, plies }) {
  if (kind === "estimate") {
    return Infinity;
  }
  return exact ? 0 : plies;
}
