/** The link in the page's address, or null. The Java class Link has the format. */
export function linkInAddress() {
  const text = location.hash.slice(1);
  const [title, , tag = "", id = ""] = text.split("/", 4);
  return title === "game-toolbox" ? { text, tag, id } : null;
}

export function addressOf(link) {
  return `${location.href.split("#")[0]}#${link}`;
}

/** Takes a game's link out of the address, so that a reload does not open it again, and a second click on it does. */
export function dropLink(tag) {
  if (linkInAddress()?.tag === tag) {
    history.replaceState(history.state, "", addressOf(tag));
  }
}
