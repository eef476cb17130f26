import { focusInView } from "./dom.js";

/** Makes a grid of buttons one tab stop. The arrows, Home and End move within it. */
export function useArrows(buttons, width) {
  const makeTabStop = (chosen) => buttons.forEach((button) => (button.tabIndex = button === chosen ? 0 : -1));
  makeTabStop(buttons[Math.floor(buttons.length / 2)]);

  buttons.forEach((button, number) => {
    const targets = {
      ArrowLeft: number % width > 0 ? number - 1 : number,
      ArrowRight: number % width < width - 1 ? number + 1 : number,
      ArrowUp: number - width,
      ArrowDown: number + width,
      Home: 0,
      End: buttons.length - 1,
    };
    button.onfocus = () => makeTabStop(button);
    button.onkeydown = (event) => {
      if (isPlain(event) && event.key in targets) {
        event.preventDefault();
        focusInView(buttons[targets[event.key]] ?? button);
      }
    };
  });
}

/** A digit presses the button of that number, wherever in the area the focus is. */
export function useDigits(buttons, area) {
  buttons.forEach((button, number) => button.setAttribute("aria-keyshortcuts", number + 1));
  area.addEventListener("keydown", (event) => {
    const button = /^[1-9]$/.test(event.key) && buttons[event.key - 1];
    if (button && isPlain(event)) {
      event.preventDefault();
      if (!event.repeat) {
        focusInView(button);
        button.click();
      }
    }
  });
}

function isPlain({ altKey, ctrlKey, metaKey }) {
  return !altKey && !ctrlKey && !metaKey;
}
