/** Makes a grid of buttons one tab stop. The arrows, Home and End move within it, and a digit presses a button. */
export function useKeyboard(buttons, width) {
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
      const isDigit = /^[1-9]$/.test(event.key);
      if (event.altKey || event.ctrlKey || event.metaKey || !(isDigit || event.key in targets)) {
        return;
      }
      event.preventDefault();
      const target = buttons[isDigit ? event.key - 1 : targets[event.key]];
      target?.focus();
      if (isDigit) {
        target?.click();
      }
    };
  });
}
