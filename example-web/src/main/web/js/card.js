import { Board } from "./board.js";
import { focusInView, parse, sheetOf } from "./dom.js";
import { ignoreRepeats } from "./repeats.js";
import { announcement, capitalised, headline } from "./words.js";
import cardMarkup from "../html/card.html";
import cardCss from "../css/card.css";
import controlsCss from "../css/controls.css";
import boardCss from "../css/board.css";
import screensCss from "../css/screens.css";
import wideCss from "../css/wide.css";

const INTRO_MILLIS = 2400;

/** All that an element shows: the intro, the start screen, and the board with its score card and controls. */
export class Card {
  #root;
  #game;
  #board;
  #introTimer = 0;

  constructor(root, game) {
    this.#root = root;
    this.#game = game;
  }

  open(withIntro) {
    const { title, tagline, keys } = this.#game;
    this.#root.replaceChildren(parse(cardMarkup));
    this.#find(".card").setAttribute("aria-label", title);
    this.#root.querySelectorAll(".title").forEach((heading) => (heading.textContent = title));
    this.#find(".tagline").textContent = tagline;
    this.#find(".keys").textContent = `Keys: ${keys}, or use the arrows and Enter.`;
    this.#board = new Board(this.#find(".game .board"), this.#game);
    Board.drawPoster(this.#find(".poster"), this.#game);

    ignoreRepeats(this.#find(".card"), ".intro, .play, .new-round");
    this.#find(".intro").onclick = () => this.#goTo("start");
    this.#find(".play").onclick = () => this.#goTo("game");
    this.#goTo(withIntro ? "intro" : "start");
    if (withIntro) {
      this.#introTimer = setTimeout(() => this.#goTo("start"), INTRO_MILLIS);
    }
  }

  /** Takes the style sheets of the document that the element is in now. One without a window shows nothing. */
  adoptStyles() {
    const { ownerDocument } = this.#root;
    if (ownerDocument.defaultView) {
      const all = [cardCss, controlsCss, boardCss, screensCss, this.#game.css, wideCss];
      this.#root.adoptedStyleSheets = all.map((css) => sheetOf(css, ownerDocument));
    }
  }

  close() {
    clearTimeout(this.#introTimer);
    this.#root.replaceChildren();
  }

  /** Puts plain text in place of everything else. It needs no feature that an old browser may lack. */
  showMessage(text) {
    this.close();
    const message = document.createElement("p");
    message.setAttribute("role", "alert");
    message.style.cssText = "all: initial; display: block; padding: 1em; border: 1px solid #888; border-radius: 8px;"
      + "background: #fff; color: #222; font: 16px/1.4 system-ui, sans-serif;"
      + "visibility: inherit; pointer-events: inherit";
    message.textContent = `${this.#game.title}: ${text}`;
    this.#root.append(message);
  }

  listen({ play, newRound, level, verdicts }) {
    this.#board.onPress = play;
    this.#find(".new-round").onclick = newRound;
    this.#find(".level select").onchange = ({ target }) => level(target.value);
    this.#find(".switch input").onchange = ({ target }) => verdicts(target.checked);
  }

  /** Draws a view of the Java class Referee. */
  show(view) {
    const card = this.#find(".card");
    if (!card.dataset.phase) {
      this.#enable(view);
    }
    card.dataset.phase = view.phase;
    for (const count of ["round", "wins", "draws", "losses"]) {
      this.#find(`.${count}`).textContent = view[count];
    }
    this.#find(".headline").textContent = headline(view);
    this.#find("[role=status]").textContent = announcement(view, this.#game.nameOf);
    this.#find(".wait").textContent = "";
    this.#board.show(view);
  }

  /** Says why the computer takes so long, if the game knows a reason at this level. The next view takes it back. */
  explainWait(level) {
    const reason = this.#game.slowLevels[level];
    if (reason) {
      this.#find(".wait").textContent = reason;
      this.#find("[role=status]").textContent = reason;
    }
  }

  showVerdicts(verdicts) {
    this.#board.showVerdicts(verdicts);
  }

  #enable({ levels, defaultLevel }) {
    const options = levels.map((level) => new Option(capitalised(level), level, false, level === defaultLevel));
    this.#find(".level select").append(...options);
    this.#find(".level").hidden = levels.length < 2;
    this.#find(".controls").disabled = false;
  }

  /** Moves the focus only if it is inside the element already, so that the element never takes it from the page. */
  #goTo(name) {
    clearTimeout(this.#introTimer);
    const hadFocus = this.#root.activeElement !== null;
    this.#find(".card").dataset.screen = name;
    if (hadFocus) {
      focusInView(this.#find(name === "game" ? ".move[tabindex='0']" : ".play"));
    }
  }

  #find(selector) {
    return this.#root.querySelector(selector);
  }
}
