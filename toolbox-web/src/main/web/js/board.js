import { focusInView } from "./dom.js";
import { useDragging } from "./drag.js";
import { bestOf } from "./findings.js";
import { useKeys } from "./keyboard.js";
import { Pieces } from "./pieces.js";
import { Places } from "./places.js";
import { Selection } from "./selection.js";
import { Strip } from "./strip.js";
import { ARROWS, boardName, moveName, sidesOf, targetName, verdictWords } from "./words.js";

/** A badge needs a free place that is at least this share of the board's longer side. Elsewhere the best move gets a ring. */
const ROOM_FOR_A_BADGE = 1 / 8;

/** If so many places are free, and all are on offer, none gets a dot. */
const MANY = 12;

/** A finger may miss a place of fewer pixels, so a move there takes a second tap. */
const FINGER = 28;

/** Joins the pieces, the places and the strip below them. It turns clicks, drags and keys into moves, and shows what is on offer. */
export class Board {
  /** Gives a promise, which is kept once the next view has been shown. */
  onMove = async () => {};
  onPassDevice = () => {};
  onRemark = () => {};
  #game;
  #pieces;
  #places;
  #strip;
  #view = null;
  #selection = new Selection([]);
  #verdicts = [];
  #best = {};
  #isTouched = false;
  #aimedAt = null;
  #arrows = Promise.resolve();

  constructor(element, game) {
    this.#game = game;
    this.#pieces = new Pieces(element, game);
    this.#places = new Places(game);
    this.#strip = new Strip(game, (label) => (label in ARROWS ? this.#pressInTurn(label) : this.#press(label)));
    this.#strip.passButton.onclick = () => this.onPassDevice();
    const grid = this.#places.element;
    element.querySelector(".field").append(grid);
    element.append(this.#strip.element);
    this.#places.layOut(game.poster);

    const numberOf = (button) => this.#places.buttons.indexOf(button);
    grid.addEventListener("pointerdown", ({ pointerType }) => (this.#isTouched = pointerType === "touch"));
    grid.addEventListener("click", ({ target, detail }) => target.closest(".move") && this.#tap(target.closest(".move"), detail > 0));
    useKeys(grid, element.parentElement, {
      withDigits: game.digits !== "",
      cancel: () => this.#press(null),
      takesArrow: (name) => {
        const label = Object.keys(ARROWS).find((arrow) => ARROWS[arrow] === name);
        return this.#strip.buttons.has(label) && this.#pressInTurn(label);
      },
    });
    useDragging(grid, {
      thingAt: (button) => button.classList.contains("loose") && this.#pieces.topOf(numberOf(button)),
      pick: (button) => this.#pickUp(numberOf(button)),
      drop: (from, onto) => this.#drop(numberOf(from), numberOf(onto)),
    });
  }

  /** Where the keyboard starts: at the board's tab stop if that is on offer or nothing is, and else at the first thing that is. */
  get entry() {
    const { targets } = this.#selection;
    const { buttons, passButton } = this.#strip;
    const { tabStop } = this.#places;
    const offered = targets.map((target) => buttons.get(target) ?? this.#places.buttons[target]);
    return !passButton.hidden ? passButton : offered.includes(tabStop) ? tabStop : offered[0] ?? tabStop ?? passButton;
  }

  /** The best move in words, unless its badge says it all. */
  get advice() {
    const { move, verdict } = this.#best;
    if (!move || (this.#isOffered(move) && this.#hasRoom(move.targets[0]))) {
      return "";
    }
    return `Best: ${moveName(move, this.#view.scene, this.#game)}, ${verdictWords(verdict).full}`;
  }

  show(view) {
    this.#keepingFocus(() => {
      this.#view = view;
      this.#selection = new Selection(view.moves);
      this.#aimedAt = null;
      this.onRemark("");
      this.#strip.show(view);
      this.#pieces.show(view.scene, view.round, view.last.targets);
      this.#places.layOut(view.scene);
      this.#places.element.setAttribute("aria-label", boardName(view));
      this.showVerdicts([]);
      this.compare();
    });
  }

  /** Marks the move that was played next, and a better one. */
  compare(played, better) {
    this.#places.buttons.forEach((button, number) => {
      button.classList.toggle("played", Boolean(played?.targets.includes(number)));
      button.classList.toggle("better", Boolean(better?.targets.includes(number)));
    });
  }

  showVerdicts(verdicts) {
    this.#verdicts = verdicts;
    const verdict = bestOf(verdicts);
    this.#best = { verdict, move: this.#view.legal.find(({ name }) => name === verdict?.name) };
    const { scene, last, moves, thinking, isPast } = this.#view;
    const { chosen, targets } = this.#selection;
    const sides = sidesOf(scene);
    this.#places.buttons.forEach((button, number) => {
      const { holds, figure, kind, things } = scene.cells[number];
      const label = [targetName(number, scene, this.#game), this.#game.describe(number, scene.cells, sides)];
      const isLoose = things.length > 0 && moves.some((move) => move.targets[0] === number && (move.targets.length > 1 || figure === "card"));
      button.classList.toggle("last", last.targets.includes(number));
      button.classList.toggle("chosen", chosen.includes(number));
      button.classList.toggle("aimed", number === this.#aimedAt);
      button.classList.toggle("taken", holds !== "free");
      button.classList.toggle("loose", isLoose);
      Object.assign(button.dataset, { figure, kind });
      this.#pieces.topOf(number)?.classList.toggle("raised", figure === "card" && (chosen.includes(number) || number === this.#aimedAt));
      this.#offer(button, number, targets, chosen.includes(number) ? [...label, "selected"] : label);
    });
    const free = this.#places.buttons.filter((_, number) => scene.cells[number].holds === "free");
    this.#places.element.classList.toggle("all-free", free.length >= MANY && free.every(({ ariaDisabled }) => ariaDisabled === "false"));
    // The buttons stay while the computer moves, so that Roll keeps the focus from one turn to the next.
    if (!thinking || isPast) {
      this.#strip.list(targets.filter((target) => typeof target === "string"), chosen.length > 0);
    }
    this.#strip.buttons.forEach((button, label) => this.#offer(button, label, targets, [targetName(label, scene, this.#game)]));
  }

  #tap(button, isByPointer) {
    const number = this.#places.buttons.indexOf(button);
    const isSmall = Math.min(button.offsetWidth, button.offsetHeight) < FINGER;
    if (isByPointer && this.#isTouched && isSmall && this.#selection.endsWith(number) && this.#aimedAt !== number) {
      this.#aimedAt = number;
      this.onRemark(`Tap again for ${moveName(this.#selection.movesVia(number)[0], this.#view.scene, this.#game)}.`);
      this.showVerdicts(this.#verdicts);
    } else {
      this.#press(number);
    }
  }

  /** Keys may come faster than views do. Each waits for the view that the one before has led to. */
  #pressInTurn(label) {
    this.#arrows = this.#arrows.then(() => this.#press(label));
    return true;
  }

  async #press(target) {
    if (!this.#view || this.#view.isOver) {
      return;
    }
    const isRefused = target !== null && !this.#selection.accepts(target);
    const move = this.#selection.press(target);
    this.#aimedAt = null;
    this.onRemark(isRefused ? this.#refusal : this.#prompt);
    this.#keepingFocus(() => this.showVerdicts(this.#verdicts));
    if (move) {
      await this.onMove(move);
    }
  }

  get #refusal() {
    const { moves, isPast, scene } = this.#view;
    if (moves.length > 0) {
      return scene.refusal || "That is no legal move.";
    }
    return isPast ? "Go forward to the last move to play on." : "It is not your turn.";
  }

  get #prompt() {
    const { chosen, hasOnlyButtons } = this.#selection;
    if (chosen.length > 0 && hasOnlyButtons) {
      return "Now choose a button.";
    }
    return chosen.length > 1 ? "The move goes on: choose where next." : "";
  }

  /** A move of one click, such as a card, is made only when it is dropped. */
  #pickUp(number) {
    this.#selection.press(null);
    this.#press(this.#selection.endsWith(number) ? null : number);
  }

  async #drop(from, onto) {
    if (onto !== from && this.#selection.endsWith(from)) {
      // A card that is only moved along its hand is not played.
      const { cells } = this.#view.scene;
      await this.#press(cells[onto]?.level === cells[from].level ? null : from);
    } else if (onto !== from && !this.#selection.hasOnlyButtons) {
      await this.#press(onto < 0 ? null : onto);
    }
  }

  #keepingFocus(change) {
    const hadFocus = this.#places.element.getRootNode().activeElement;
    change();
    if (hadFocus && (!hadFocus.isConnected || hadFocus.hidden)) {
      focusInView(this.entry);
    }
  }

  #isOffered({ name }) {
    return this.#view.moves.some((move) => move.name === name);
  }

  /** Gives a target its state, its name, and the verdict on the best move that it leads to. */
  #offer(button, target, targets, label) {
    const isLegal = targets.includes(target);
    const names = isLegal && this.#verdicts.length > 0 ? this.#selection.movesVia(target).map(({ name }) => name) : [];
    const verdict = bestOf(this.#verdicts.filter(({ name }) => names.includes(name)));
    const best = this.#best.move;
    const badge = button.querySelector(".verdict");
    badge.hidden = !verdict || !this.#hasRoom(target);
    const leadsToBest = Boolean(best) && (this.#isOffered(best) ? names.includes(best.name) : best.targets.includes(target));
    button.classList.toggle("best", badge.hidden && leadsToBest);
    button.title = "";
    if (verdict) {
      const { main, detail, full } = verdictWords(verdict);
      badge.dataset.kind = verdict.kind === "likely" ? "estimate" : verdict.kind;
      button.title = full;
      badge.firstChild.textContent = main;
      badge.lastChild.textContent = detail;
      // Someone who works by voice says what the badge shows, so the name must hold those very words.
      const shown = `${main} ${detail}`.trim();
      label.push(badge.hidden || full.includes(shown.toLowerCase()) ? full : `${shown}: ${full}`);
    }
    button.setAttribute("aria-disabled", !isLegal);
    button.setAttribute("aria-label", label.join(": "));
  }

  #hasRoom(target) {
    if (typeof target === "string") {
      return !(target in ARROWS);
    }
    const { cells, width, height } = this.#view.scene;
    const { things, box } = cells[target];
    return things.length === 0 && Math.min(box[2], box[3]) >= ROOM_FOR_A_BADGE * Math.max(width, height);
  }
}
