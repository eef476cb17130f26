import { readIntro, readSave, readSeed } from "./attributes.js";
import { Card } from "./card.js";
import { canRunWasm } from "./engine.js";
import { Session } from "./session.js";
import { plainSkin } from "./skin.js";
import { Store } from "./store.js";

/** Joins each game that the Java class Rehearsal has described with its skin. */
export function gamesOf(descriptions, skins) {
  return descriptions.map((description, number) => ({ ...plainSkin, ...skins[number], ...description, number }));
}

/** Takes the heavy parts of the Java class Script. */
export function define(game, engine, model) {
  // A page may load the script twice.
  if (!customElements.get(game.tag)) {
    customElements.define(game.tag, class extends GameElement {
      static game = { ...game, engine, model };
    });
  }
}

export function defineAll(descriptions, skins, parts) {
  gamesOf(descriptions, skins).forEach((game) => define(game, parts.engine, parts[game.tag]));
}

/** Ties a game's life to its element's time on the page. A subclass names the game in `static game`. */
class GameElement extends HTMLElement {
  #root = this.attachShadow({ mode: "open" });
  #card = null;
  #session = null;

  connectedCallback() {
    try {
      if (!this.#card) {
        this.#start();
      }
      // The element may have come from another document, whose style sheets stay behind.
      if (this.#session) {
        this.#card.adoptStyles();
      }
    } catch (error) {
      this.#fail(error.message);
    }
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

  #start() {
    const { game } = this.constructor;
    this.#card = new Card(this.#root, game);
    if (!canRunWasm()) {
      this.#card.showMessage("This game needs a newer browser: Chrome or Edge 137, Firefox 131, Safari 18.4, or later.");
      return;
    }
    this.#card.open(readIntro(this));
    const store = new Store(game.tag, readSave(this), (text) => this.#card.showNotice(text));
    this.#session = new Session(game, readSeed(this), this.#card, store, (reason, save) => this.#fail(reason, save));
  }

  /** The save is that of the last position shown, if there was one. */
  #fail(reason, save) {
    console.error(`<${this.localName}>: ${reason}${save ? `. The last position shown:\n${save}` : ""}`);
    this.#session?.end();
    const problem = save ? "The game has met an error. Reload to try again." : "This game cannot run here.";
    this.#card.showMessage(`${problem} The browser's console says why.`);
  }
}
