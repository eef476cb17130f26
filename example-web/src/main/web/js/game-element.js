import { readIntro, readSeed } from "./attributes.js";
import { Card } from "./card.js";
import { hasWasmGC } from "./engine.js";
import { Session } from "./session.js";

/** Ties a game's life to its element's time on the page. A subclass names the game in `static game`. */
export class GameElement extends HTMLElement {
  #root = this.attachShadow({ mode: "open" });
  #card = null;
  #session = null;

  connectedCallback() {
    if (this.#card) {
      return;
    }
    const { game } = this.constructor;
    this.#card = new Card(this.#root, game);
    if (!hasWasmGC()) {
      this.#card.showMessage("This game needs a newer browser, one that supports WebAssembly GC.");
      return;
    }
    this.#card.open(readIntro(this));
    this.#session = new Session(game.tag, readSeed(this), this.#card);
  }

  disconnectedCallback() {
    // An element that is only being moved is back on the page when this runs, and keeps its game.
    queueMicrotask(() => {
      if (!this.isConnected) {
        this.#session?.end();
        this.#card?.close();
        this.#session = null;
        this.#card = null;
      }
    });
  }
}
