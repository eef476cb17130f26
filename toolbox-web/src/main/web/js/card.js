import { Board } from "./board.js";
import { parse, reveal, sheetOf } from "./dom.js";
import { Pieces } from "./pieces.js";
import { ignoreRepeats } from "./repeats.js";
import { Company } from "./company.js";
import { History } from "./history.js";
import { Sharing } from "./sharing.js";
import { Tally } from "./tally.js";
import { announcement, capitalised, headline, keyHelp } from "./words.js";
import cardMarkup from "../html/card.html";
import cardCss from "../css/card.css";
import tallyCss from "../css/tally.css";
import controlsCss from "../css/controls.css";
import boardCss from "../css/board.css";
import screensCss from "../css/screens.css";
import historyCss from "../css/history.css";
import sharingCss from "../css/sharing.css";
import wideCss from "../css/wide.css";

const INTRO_MILLIS = 2400;

export function sheetsOf(game, ownerDocument) {
  return [cardCss, controlsCss, tallyCss, boardCss, screensCss, game.css, historyCss, sharingCss, wideCss]
    .map((css) => sheetOf(css, ownerDocument));
}

/** All that an element shows: the intro, the start screen, and the board with its score card and controls. */
export class Card {
  #root;
  #game;
  #board;
  #tally;
  #company;
  #history;
  #sharing;
  #introTimer = 0;
  #passingNotice = null;

  constructor(root, game) {
    this.#root = root;
    this.#game = game;
  }

  open(withIntro) {
    const { title, rules, poster } = this.#game;
    this.#root.replaceChildren(parse(cardMarkup));
    this.#find(".card").setAttribute("aria-label", title);
    this.#root.querySelectorAll(".title").forEach((heading) => (heading.textContent = title));
    this.#find(".tagline").textContent = rules;
    this.#board = new Board(this.#find(".game .board"), this.#game);
    this.#board.onRemark = (text) => (this.#find(".remark").textContent = text);
    this.#tally = new Tally(this.#find(".tally"), this.#game);
    this.#company = new Company(this.#find(".two-people"), this.#find(".company"));
    this.#history = new History(this.#find(".game"), this.#game, (text, played, better) => {
      this.#board.onRemark(text);
      this.#board.compare(played, better);
    });
    this.#sharing = new Sharing(this.#find(".game"), this.#game, (text) => this.showPassingNotice(text));
    new Pieces(this.#find(".poster"), this.#game).show(poster, 1);

    ignoreRepeats(this.#find(".card"), ".intro, .play, .new-round, .reset, .pass-device, .menu, .review, .retry, .close, .leave");
    this.#find(".intro").onclick = () => reveal(this.#goTo("start"));
    this.#find(".play").onclick = () => {
      // Each of these wins over the one before, where the window has no room for both.
      const entry = this.#goTo("game");
      [this.#find(".card"), this.#find(".game .board"), entry].forEach(reveal);
    };
    this.#goTo(withIntro ? "intro" : "start");
    if (withIntro) {
      this.#introTimer = setTimeout(() => this.#goTo("start"), INTRO_MILLIS);
    }
  }

  /** Takes the style sheets of the document that the element is in now. One without a window shows nothing. */
  adoptStyles() {
    const { ownerDocument } = this.#root;
    if (ownerDocument.defaultView) {
      this.#root.adoptedStyleSheets = sheetsOf(this.#game, ownerDocument);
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

  /** Adds a message that stays until it is closed. The game goes on. */
  showNotice(text) {
    const notice = parse(`<div class="notice"><p role="alert"></p><button type="button">Close</button></div>`);
    notice.firstChild.textContent = text;
    notice.lastChild.onclick = () => notice.remove();
    return this.#find(".card").appendChild(notice);
  }

  /** A message that the next one replaces. Takes nothing for none. */
  showPassingNotice(text) {
    this.#passingNotice?.remove();
    this.#passingNotice = text ? this.showNotice(text) : null;
  }

  skipToGame() {
    this.#goTo("game");
  }

  /** For a visitor who has come by a link. */
  bringIntoView() {
    this.skipToGame();
    reveal(this.#find(".card"));
  }

  listen({ play, passDevice, undo, restart, newRound, seat, resetScore, level, verdicts, ...session }) {
    const { levels } = this.#game;
    const list = this.#find(".level select");
    list.append(...levels.map((name) => new Option(capitalised(name), name)));
    this.#find(".level").hidden = levels.length < 2;
    list.onchange = () => level(list.value);
    this.#board.onMove = play;
    this.#tally.onReset = resetScore;
    this.#find(".undo").onclick = undo;
    this.#find(".new-round").onclick = newRound;
    this.#find(".restart").onclick = restart;
    this.#board.onPassDevice = passDevice;
    this.#company.onChange = seat;
    this.#history.listen(session);
    this.#sharing.listen(session);
    this.#find(".switch input").onchange = ({ target }) => verdicts(target.checked);
  }

  showSettings(level, withVerdicts, knowsLink) {
    this.#find(".go-on").hidden = !knowsLink;
    this.#find(".level select").value = level;
    this.#find(".switch input").checked = withVerdicts;
  }

  /** Draws a view of the Java class Referee. */
  show(view) {
    const { mode, phase, thinking, isPast, aside } = view;
    const isOtherGame = aside !== this.#find(".card").dataset.aside && this.#root.activeElement !== null;
    Object.assign(this.#find(".card").dataset, { mode, phase: isPast ? "past" : phase, thinking: thinking && !isPast, aside });
    this.#find(".round").textContent = view.round;
    this.#tally.show(view);
    this.#find(".controls").disabled = false;
    this.#root.querySelectorAll(".undo, .restart").forEach((button) => button.setAttribute("aria-disabled", !view.canUndo));
    this.#company.show(view);
    this.#find(".headline").textContent = headline(view, this.#game);
    this.#find("[role=status]").textContent = announcement(view, this.#game);
    this.#find(".keys").textContent = keyHelp(view, this.#game);
    this.#find(".wait").textContent = "";
    this.#board.show(view);
    this.#history.show(view);
    this.#sharing.show(view);
    if (isOtherGame && !view.history) {
      this.#board.entry.focus({ preventScroll: true });
    }
  }

  /** Says why the computer takes so long. The next view takes it back. */
  explain(reason) {
    this.#find(".wait").textContent = reason;
    this.#find("[role=status]").textContent = reason;
  }

  showVerdicts(verdicts) {
    this.#board.showVerdicts(verdicts);
    this.#find(".advice").textContent = this.#board.advice;
  }

  /**
   * Gives the control at which that screen begins. The focus goes there only if it is inside the element already, so that
   * the element never takes it from the page. Nothing scrolls, since a timer may be the caller.
   */
  #goTo(name) {
    clearTimeout(this.#introTimer);
    const hadFocus = this.#root.activeElement !== null;
    this.#find(".card").dataset.screen = name;
    const entry = name === "game" ? this.#board.entry : this.#find(".play");
    if (hadFocus) {
      entry.focus({ preventScroll: true });
    }
    return entry;
  }

  #find(selector) {
    return this.#root.querySelector(selector);
  }
}
