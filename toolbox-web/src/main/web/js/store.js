/** The browser tells other pages of a write. This tells the elements of the page that wrote. */
const thisPage = new EventTarget();

/** The keys that hold a game, in the order in which they are written. The scores come first, since they matter most. */
const GAME_PARTS = { scoreOfOne: "/score-1", scoreOfTwo: "/score-2", save: "", people: "/people" };

/**
 * A game's place in the browser's local storage. Every later release must read what is there:
 *
 *   game-toolbox/TAG/NAME                 the text of Session.save
 *   game-toolbox/TAG/NAME/people          2 if two people play; with more seats a letter for each player, P for a person
 *   game-toolbox/TAG/NAME/score-1         the score of one person, such as "3 won, 0 drawn, 1 lost", with the stored round;
 *                                         the Java class Scores has the details
 *   game-toolbox/TAG/NAME/score-2         that of several people, as the first of them counts it
 *   game-toolbox/TAG/NAME/level           the name of the level
 *   game-toolbox/TAG/NAME/verdicts        "on" if they are shown
 *   game-toolbox/TAG/NAME/link-ID         the last position of a game by link, as the Java class Link writes it
 *   game-toolbox/TAG/NAME/last-link       "/link-ID", for the one that was played last
 *   game-toolbox/TAG/NAME/unreadable-N    a text that did not load
 *
 * Any of them may be missing. Other tabs and other elements may share the place. Without a name, or once the browser has
 * refused, it keeps nothing.
 */
export class Store {
  #key;
  #report;
  #watching = new AbortController();

  /** The game as this store last read or wrote it. */
  #seen = {};

  constructor(tag, name, report) {
    this.#key = name === null ? null : `game-toolbox/${tag}/${encodeURIComponent(name)}`;
    this.#report = report;
  }

  /** Calls the listener whenever something may have changed. A page that was frozen has missed the browser's events. */
  watch(listener) {
    const { signal } = this.#watching;
    ["storage", "pageshow", "visibilitychange"].forEach((type) => addEventListener(type, listener, { signal }));
    thisPage.addEventListener("storage", listener, { signal });
  }

  close() {
    this.#watching.abort();
  }

  /** Whether another tab or element has stored a game that this one has not read. Nobody is behind a cleared storage. */
  get isBehind() {
    return this.read() !== "" && Object.entries(GAME_PARTS).some(([name, part]) => this.read(part) !== this.#seen[name]);
  }

  readGame() {
    this.#seen = Object.fromEntries(Object.entries(GAME_PARTS).map(([name, part]) => [name, this.read(part)]));
    return { ...this.#seen, people: this.#seen.people === "2" ? "PP" : this.#seen.people };
  }

  /** Stores a view of the Java class Referee. */
  writeGame({ save, people, scoreOfOne, scoreOfTwo }) {
    this.#seen = { save, people: { P: "1", PC: "1", PP: "2" }[people] ?? people, scoreOfOne, scoreOfTwo };
    Object.entries(GAME_PARTS).forEach(([name, part]) => this.write(this.#seen[name], part));
  }

  /** Gives "" for what is not there. */
  read(part = "") {
    return this.#use(() => localStorage.getItem(this.#key + part)) ?? "";
  }

  write(text, part) {
    this.#use(() => {
      localStorage.setItem(this.#key + part, text);
      queueMicrotask(() => thisPage.dispatchEvent(new Event("storage")));
    });
  }

  /** Copies the save, which does not load, to where no new game overwrites it. */
  setAside(reason) {
    let number = 1;
    while (this.read(`/unreadable-${number}`) !== "") {
      number++;
    }
    const place = `${this.#key}/unreadable-${number}`;
    this.write(this.#seen.save, `/unreadable-${number}`);
    this.#use(() => this.#report(`The stored game cannot be opened. ${reason} The browser’s local storage keeps it as ${place}.`));
  }

  #use(storage) {
    try {
      return this.#key !== null ? storage() : null;
    } catch {
      this.#key = null;
      this.#report("The browser refuses to store this game, so what you play now will not survive a reload.");
      return null;
    }
  }
}
