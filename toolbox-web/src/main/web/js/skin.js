import plainCss from "../css/plain.css";
import stripCss from "../css/strip.css";
import thingsCss from "../css/things.css";

const PLAIN_DISC = `<circle class="disc" cx="50" cy="50" r="41"/>`;

/**
 * How a game looks and sounds. A module given to WebGame.withSkin replaces any of these fields. Unless the seats have colours of their
 * own, the discs carry a sign, so that colour is not all that differs.
 */
export const plainSkin = {
  css: plainCss + thingsCss + stripCss,
  pieces: {
    person: `${PLAIN_DISC}<path class="emblem" d="M39 39 61 61M61 39 39 61"/>`,
    computer: `${PLAIN_DISC}<circle class="emblem" cx="50" cy="50" r="13"/>`,
    third: `${PLAIN_DISC}<path class="emblem" d="M50 37 63 60H37Z"/>`,
    fourth: `${PLAIN_DISC}<path class="emblem" d="M39 39H61V61H39Z"/>`,
    fifth: `${PLAIN_DISC}<path class="emblem" d="M36 50H64"/>`,
    sixth: `${PLAIN_DISC}<path class="emblem" d="M50 35V65M35 50H65"/>`,
    block: `<rect class="disc" x="16" y="16" width="68" height="68" rx="12"/>`,
  },
  /** How many of the cells have a button. */
  buttons: Infinity,
  /** What the digits do, if anything. */
  digits: "",
  /** Why a level may think for long. */
  slowLevels: {},
  /** The time for each pass of the analyst. The first is quick, and the others follow until every verdict is exact. */
  verdictMillis: [50, 500, 2000],
  nameOf: (button, cells) => cells[button].place,
  describe(button, cells, sides) {
    const { holds, name, text, count, isPicked, ground } = cells[button];
    const content = [sides[holds]?.owner, name, text, count > 1 && `× ${count}`, isPicked && "(picked)"].filter(Boolean).join(" ");
    return [content, ground].filter(Boolean).join(" on ") || "free";
  },
};
