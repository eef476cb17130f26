/**
 * The clicks so far towards a move. A target is a place's number or a button's label. Each move has a list of targets, and no such
 * list begins with another.
 */
export class Selection {
  chosen = [];
  #moves;

  constructor(moves) {
    this.#moves = moves;
  }

  /** What may be clicked next. */
  get targets() {
    return [...new Set(this.#movesFrom(this.chosen).map((move) => move.targets[this.chosen.length]))];
  }

  /** The moves that are still possible after a click on the target. */
  movesVia(target) {
    return this.#movesFrom([...this.chosen, target]);
  }

  /** Whether no place may be clicked next. */
  get hasOnlyButtons() {
    return this.targets.every((target) => typeof target === "string");
  }

  /** Whether a click on the target would make a move. */
  endsWith(target) {
    return this.movesVia(target)[0]?.targets.length === this.chosen.length + 1;
  }

  /** Whether a click on the target would go on with this move, begin another, or put a piece down. */
  accepts(target) {
    return this.movesVia(target).length > 0 || this.#movesFrom([target]).length > 0 || this.chosen.includes(target);
  }

  /** Gives the move that this click completes, if any. A click that does not fit begins anew. */
  press(target) {
    if (this.movesVia(target).length === 0) {
      const putsDown = this.chosen.includes(target);
      this.chosen = [];
      if (putsDown || this.movesVia(target).length === 0) {
        return undefined;
      }
    }
    const [move] = this.movesVia(target);
    this.chosen.push(target);
    if (move.targets.length > this.chosen.length) {
      return undefined;
    }
    this.chosen = [];
    return move;
  }

  #movesFrom(clicks) {
    return this.#moves.filter(({ targets }) => clicks.every((target, at) => targets[at] === target));
  }
}
