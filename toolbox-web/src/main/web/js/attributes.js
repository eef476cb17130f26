/** The seed as text, since a number cannot hold every Java long. */
export function readSeed(element) {
  const text = element.getAttribute("init-seed")?.trim();
  if (text !== undefined) {
    if (/^[+-]?\d+$/.test(text) && BigInt.asIntN(64, BigInt(text)) === BigInt(text)) {
      return BigInt(text).toString();
    }
    warnAbout(element, "init-seed", "a whole number that fits in 64 bits", "a random seed");
  }
  return crypto.getRandomValues(new BigInt64Array(1))[0].toString();
}

/** Whether to play the intro. The attribute with no value means true, as is usual in HTML. */
export function readIntro(element) {
  const text = element.getAttribute("init-intro")?.trim().toLowerCase() ?? "";
  if (!["", "true", "false"].includes(text)) {
    warnAbout(element, "init-intro", "true or false", "true");
  }
  return text !== "false";
}

/** The name under which to store the game, or null if the page does not ask for that. */
export function readSave(element) {
  return element.getAttribute("init-save")?.trim() ?? null;
}

function warnAbout(element, name, expected, fallback) {
  const value = JSON.stringify(element.getAttribute(name));
  console.warn(`<${element.localName}>: ${name}=${value} is not ${expected}. Using ${fallback}.`);
}
