/**
 * A game's place in the browser's local storage. Every later release must read what is there:
 *
 *   game-toolbox/TAG/NAME                 the text of Session.save
 *   game-toolbox/TAG/NAME/level           the name of the level
 *   game-toolbox/TAG/NAME/people          2 if two people play
 *   game-toolbox/TAG/NAME/unreadable-N    a text that did not load
 *
 * Without a name, or once the browser has refused, it keeps nothing.
 */
export class Store {
  #key;
  #report;

  constructor(tag, name, report) {
    this.#key = name === null ? null : `game-toolbox/${tag}/${encodeURIComponent(name)}`;
    this.#report = report;
  }

  read(part = "") {
    return this.#use(() => localStorage.getItem(this.#key + part));
  }

  write(text, part = "") {
    this.#use(() => localStorage.setItem(this.#key + part, text));
  }

  /** Moves a text that does not load to where no new game overwrites it. */
  setAside(text, reason) {
    let number = 1;
    while (this.read(`/unreadable-${number}`) !== null) {
      number++;
    }
    const place = `${this.#key}/unreadable-${number}`;
    this.write(text, `/unreadable-${number}`);
    this.#use(() => {
      localStorage.removeItem(this.#key);
      this.#report(`The stored game cannot be opened. ${reason} The browser’s local storage keeps it as ${place}.`);
    });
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
