/**
 * The clicks so far towards a move. A target is a cell's number or a button's label, and a move is a list of targets, of
 * which none begins with another.
 */
export class Selection {
  chosen = [];
  #moves;

  constructor(moves) {
    this.#moves = moves;
  }

  /** What may be clicked next. */
  get targets() {
    return [...new Set(this.#movesFrom(this.chosen).map((move) => this.#moves[move][this.chosen.length]))];
  }

  /** The numbers of the moves that are still possible after a click on the target. */
  movesVia(target) {
    return this.#movesFrom([...this.chosen, target]);
  }

  /** Gives the number of the move that this click completes, if any. A click that does not fit begins anew. */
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
    if (this.#moves[move].length > this.chosen.length) {
      return undefined;
    }
    this.chosen = [];
    return move;
  }

  #movesFrom(clicks) {
    return [...this.#moves.keys()].filter((move) => clicks.every((target, at) => this.#moves[move][at] === target));
  }
}
