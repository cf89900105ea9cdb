import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Calls back when the space bar is pressed. A control that was reached with Tab keeps the key for
 * itself, but one that has the focus only because it was clicked does not.
 */
export function useSpace(press: () => void): void {
  const clicked = useRef(false);
  useLayoutEffect(() => {
    const point = (): void => {
      clicked.current = true;
    };
    const hear = (event: KeyboardEvent): void => {
      if (event.key === "Tab") clicked.current = false;
      const owners = clicked.current ? "dialog" : "dialog, button, select";
      const modified = event.altKey || event.ctrlKey || event.metaKey;
      if (event.key !== " " || modified || (event.target as Element).closest(owners)) return;
      event.preventDefault();
      if (event.type === "keydown" && !event.repeat) press();
    };
    const listening = new AbortController();
    const options = { signal: listening.signal };
    document.addEventListener("pointerdown", point, options);
    document.addEventListener("keydown", hear, options);
    // A button is pressed when the key comes up.
    document.addEventListener("keyup", hear, options);
    return () => listening.abort();
  });
}
