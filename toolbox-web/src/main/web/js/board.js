import { focusInView, parse, place } from "./dom.js";
import { bestOf } from "./findings.js";
import { useKeys } from "./keyboard.js";
import { Pieces } from "./pieces.js";
import { Selection } from "./selection.js";
import { boardName, captions, moveName, sidesOf, verdictWords } from "./words.js";

const BADGE = `<span class="verdict" hidden><b></b> <small></small></span>`;

/** On a board that is more cells wide or high, badges would hide the pieces. It marks the best move instead. */
const ROOM_FOR_BADGES = 8;

/** The pieces, over them a button for each cell, and below them the caption and the moves that are buttons. */
export class Board {
  onMove = () => {};
  #game;
  #pieces;
  #grid = parse(`<div class="moves" role="group" aria-label="Board"></div>`);
  #strip = parse(`<div class="strip"><p class="caption"></p></div>`);
  #outline = "";
  #actions = new Map();
  #view = null;
  #selection = new Selection([]);
  #verdicts = [];
  #best;

  constructor(element, game) {
    this.#game = game;
    this.#pieces = new Pieces(element, game);
    element.querySelector(".field").append(this.#grid);
    element.append(this.#strip);
    this.#layOut(game.poster);
    useKeys(this.#grid, element.parentElement, game.digits !== "", () => this.#press(null));
  }

  /** Where the keyboard starts: on the board, unless every move is a button. */
  get entry() {
    const { targets } = this.#selection;
    const hasOnlyButtons = targets.length > 0 && targets.every((target) => this.#actions.has(target));
    return hasOnlyButtons ? this.#actions.get(targets[0]) : this.#grid.querySelector("[tabindex='0']");
  }

  /** The best move in words, if the board has no room for badges. */
  get advice() {
    if (!this.#best || this.#hasRoom) {
      return "";
    }
    const name = moveName(this.#view.moves[this.#best.move], this.#view, this.#game.nameOf);
    return `Best: ${name}, ${verdictWords(this.#best).full}`;
  }

  show(view) {
    this.#view = view;
    this.#selection = new Selection(view.moves);
    this.#pieces.show(view.scene, view.round);
    this.#layOut(view.scene);
    this.#grid.setAttribute("aria-label", boardName(view));
    this.#strip.firstChild.textContent = [...view.rolls, ...captions(view)].join("\n");
    this.showVerdicts([]);
  }

  showVerdicts(verdicts) {
    this.#verdicts = verdicts;
    this.#best = bestOf(verdicts);
    const { scene, last } = this.#view;
    const { chosen, targets } = this.#selection;
    [...this.#grid.children].forEach((button, cell) => {
      const label = [this.#game.nameOf(cell, scene.cells), this.#game.describe(cell, scene.cells, sidesOf(this.#view))];
      button.classList.toggle("last", last.targets.includes(cell));
      button.classList.toggle("chosen", chosen.includes(cell));
      button.classList.toggle("taken", scene.cells[cell].holds !== "free");
      this.#offer(button, cell, targets, chosen.includes(cell) ? [...label, "selected"] : label);
    });
    this.#listActions(targets.filter((target) => typeof target === "string"));
    this.#actions.forEach((button, label) => this.#offer(button, label, targets, [label]));
  }

  #press(target) {
    if (this.#view) {
      const move = this.#selection.press(target);
      this.showVerdicts(this.#verdicts);
      if (move !== undefined) {
        this.onMove(move);
      }
    }
  }

  /** Makes the cells' buttons, unless the board still has the same outline. */
  #layOut({ cells, columns }) {
    const outline = JSON.stringify([columns, cells.map(({ centre, holds }) => [centre, holds === "gap"])]);
    if (outline === this.#outline) {
      return;
    }
    this.#outline = outline;
    const ghosts = ["person", "computer"]
      .map((side) => `<svg class="ghost ${side}" viewBox="0 0 100 100" aria-hidden="true">${this.#game.pieces[side]}</svg>`);
    const model = parse(`<button type="button" class="move" aria-disabled="true" tabindex="-1">
      ${ghosts.join("")}${BADGE}
    </button>`);
    const buttons = cells.slice(0, this.#game.buttons).map(({ centre, holds }, cell) => {
      const button = place(model.cloneNode(true), centre);
      button.hidden = holds === "gap";
      button.onclick = () => this.#press(cell);
      return button;
    });
    const shown = buttons.filter((button) => !button.hidden);
    shown[Math.floor(shown.length / 2)].tabIndex = 0;
    this.#grid.dataset.columns = columns;
    this.#keepingFocus(() => this.#grid.replaceChildren(...buttons));
  }

  /** The buttons stay while nobody can move, so that Roll keeps the focus from one turn to the next. */
  #listActions(labels) {
    for (const label of labels.filter((each) => !this.#actions.has(each))) {
      const button = parse(`<button type="button" class="action"><span></span>${BADGE}</button>`);
      button.firstChild.textContent = label;
      button.onclick = () => this.#press(label);
      this.#actions.set(label, button);
      this.#strip.append(button);
    }
    this.#actions.forEach((button, label) => {
      if (this.#view.moves.length > 0 && !labels.includes(label)) {
        this.#actions.delete(label);
        this.#keepingFocus(() => button.remove());
      }
    });
  }

  #keepingFocus(change) {
    const root = this.#grid.getRootNode();
    const hadFocus = root.activeElement;
    change();
    if (hadFocus && !hadFocus.isConnected) {
      focusInView(this.entry);
    }
  }

  /** Gives a target its state, its name, and the verdict on the best move that it leads to. */
  #offer(button, target, targets, label) {
    const isLegal = targets.includes(target);
    const moves = isLegal && this.#verdicts.length > 0 ? this.#selection.movesVia(target) : [];
    const verdict = bestOf(this.#verdicts.filter(({ move }) => moves.includes(move)));
    const badge = button.querySelector(".verdict");
    badge.hidden = !verdict || !(this.#hasRoom || this.#actions.has(target));
    button.classList.toggle("best", badge.hidden && moves.includes(this.#best?.move));
    if (verdict) {
      const { main, detail, full } = verdictWords(verdict);
      badge.dataset.kind = verdict.kind;
      badge.title = full;
      badge.firstChild.textContent = main;
      badge.lastChild.textContent = detail;
      // Someone who works by voice says what the badge shows, so the name must hold those very words.
      const shown = `${main} ${detail}`.trim();
      label.push(full.includes(shown.toLowerCase()) ? full : `${shown}: ${full}`);
    }
    button.setAttribute("aria-disabled", !isLegal);
    button.setAttribute("aria-label", label.join(": "));
  }

  get #hasRoom() {
    return Math.max(this.#view.scene.width, this.#view.scene.height) <= ROOM_FOR_BADGES;
  }
}
