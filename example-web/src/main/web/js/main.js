import { GameElement } from "./game-element.js";
import { fourInARow } from "./four-in-a-row.js";
import { ticTacToe } from "./tic-tac-toe.js";

for (const game of [ticTacToe, fourInARow]) {
  // A page may load the script twice.
  if (!customElements.get(game.tag)) {
    customElements.define(game.tag, class extends GameElement {
      static game = game;
    });
  }
}
