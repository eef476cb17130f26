import { parse } from "./dom.js";
import { drawGraph } from "./graph.js";
import { moveName, reviewWords, sidesOf } from "./words.js";

/** More than any round has, so that the list follows the game. */
const ALL_MOVES = 2 ** 30;

/** The list of moves, with back and forward, and the review of a finished round. */
export class History {
  #screen;
  #game;
  #comment;
  #session = null;
  #view = null;

  /** By the round and the seats that they judge. The verdicts are null while the analyst is at work. */
  #reviews = new Map();

  /** A comment has the words about the position shown, and may have the move that was played next with a better one. */
  constructor(screen, game, comment) {
    this.#screen = screen;
    this.#game = game;
    this.#comment = comment;
  }

  /** A review gives a promise of the verdicts, or of null if the round has been left. */
  listen(session) {
    this.#session = session;
    const step = (moves) => this.#goTo(Math.max(0, this.#view.shown + moves));
    this.#find(".back").onclick = () => step(-1);
    this.#find(".forward").onclick = () => step(1);
    this.#find(".close").onclick = () => session.lookBack(-1);
    this.#find(".retry").onclick = () => this.#view.isPast && session.retry();
    this.#find(".list-moves").onclick = () => this.#goTo(ALL_MOVES);
    this.#find(".review").onclick = this.#find(".judge").onclick = () => this.#review();
    this.#find(".graph").onclick = ({ currentTarget, clientX }) => {
      const { left, width } = currentTarget.getBoundingClientRect();
      this.#goTo(Math.round((clientX - left) / width * this.#view.history.length));
    };
    this.#find(".history").onkeydown = (event) => {
      const moves = { ArrowLeft: -1, ArrowRight: 1, Home: -ALL_MOVES, End: ALL_MOVES }[event.key];
      if (event.key === "Escape") {
        session.lookBack(-1);
      } else if (moves && !event.altKey) {
        event.preventDefault();
        event.stopPropagation();
        step(moves);
      }
    };
  }

  show(view) {
    const wasOpen = Boolean(this.#view?.history);
    const hadFocus = this.#screen.matches(":focus-within");
    const canReview = this.#game.hasReview && view.reviewed.length > 0;
    this.#view = view;
    this.#screen.parentElement.dataset.listing = Boolean(view.history);
    this.#find(".review").hidden = this.#find(".judge").hidden = !canReview;
    this.#find(".retry").hidden = !view.isOver;
    this.#find(".retry").ariaDisabled = !view.isPast;
    this.#find(".back").ariaDisabled = view.shown === 0;
    this.#find(".forward").ariaDisabled = !view.isPast;
    this.#draw();
    if (hadFocus && wasOpen !== Boolean(view.history)) {
      this.#find(view.history ? ".back" : ".more").focus({ preventScroll: true });
    }
  }

  get #key() {
    return `${this.#view.reviewed}\n${this.#view.save}`;
  }

  #goTo(moves) {
    return this.#session.lookBack(moves < this.#view.history?.length ? moves : ALL_MOVES);
  }

  /** Shows the position before the worst move, or with several people before the next such move. */
  async #review() {
    const key = this.#key;
    if (!this.#reviews.has(key)) {
      this.#reviews.set(key, null);
      const [verdicts] = await Promise.all([this.#session.review(), this.#goTo(ALL_MOVES)]);
      verdicts ? this.#reviews.set(key, verdicts) : this.#reviews.delete(key);
    } else if (!this.#view.history) {
      await this.#goTo(ALL_MOVES);
    }
    const { history, shown } = this.#view;
    if (key === this.#key && history && this.#reviews.get(key)) {
      const worst = history.flatMap((move, at) => (this.#verdictOn(move)?.isWorst ? at : []));
      this.#goTo(worst.find((at) => at > shown) ?? worst[0] ?? ALL_MOVES);
    }
  }

  #verdictOn(move) {
    return this.#reviews.get(this.#key)?.find(({ index }) => index === move?.index);
  }

  #draw() {
    const view = this.#view;
    const verdicts = this.#reviews.get(this.#key);
    this.#find(".graph").replaceChildren();
    this.#find(".judge").textContent = verdicts ? "Worst move" : "Review";
    if (!view.history) {
      return;
    }
    this.#list();
    if (verdicts) {
      drawGraph(this.#find(".graph"), view, (move) => this.#verdictOn(move));
      const played = view.history[view.shown];
      const verdict = this.#verdictOn(played);
      const better = verdict?.loss > 0 ? view.legal.find(({ name }) => name === verdict.best) : undefined;
      this.#comment(reviewWords(view, this.#game, verdicts, verdict, better), better && played, better);
    } else if (verdicts === null) {
      this.#comment("Going over the game…");
    }
  }

  /** The items are kept, so that one that has the focus does not lose it. */
  #list() {
    const { history, shown, scene } = this.#view;
    const list = this.#find(".history ol");
    const sides = sidesOf(scene);
    [...list.children].slice(history.length + 1).forEach((item) => item.remove());
    [null, ...history].forEach((move, moves) => {
      const button = (list.children[moves] ?? list.appendChild(parse(`<li><button type="button"></button></li>`))).firstChild;
      const isWorst = Boolean(this.#verdictOn(move)?.isWorst);
      button.textContent = move ? `${moves}. ${moveName(move, scene, this.#game) || "…"}` : "Start";
      button.title = move ? `${sides[move.by].name}${isWorst ? ": the worst move" : ""}` : "";
      button.classList.toggle("worst", isWorst);
      button.ariaCurrent = moves === shown;
      button.tabIndex = moves === shown ? 0 : -1;
      button.onclick = () => this.#goTo(moves);
    });
    const current = list.children[shown];
    list.scrollLeft = current.offsetLeft + (current.offsetWidth - list.clientWidth) / 2;
  }

  #find(selector) {
    return this.#screen.querySelector(selector);
  }
}
