// The address is #/screen?name=value, which needs nothing of the host.
import { useEffect, useState } from "preact/hooks";

export const SCREENS = ["judge", "watch", "puzzle"] as const;
export type Screen = (typeof SCREENS)[number];

/** What a link holds. Anyone can write it, so it is checked like any other input. */
export type Params = Record<string, string | undefined>;

export interface ScreenProps {
  params: Params;
}

export function linkTo(screen: Screen, params: Params = {}): string {
  const given = Object.entries(params).filter((pair): pair is [string, string] => !!pair[1]);
  return `#/${screen}${given.length > 0 ? "?" : ""}${new URLSearchParams(given)}`;
}

export function go(screen: Screen, params?: Params): void {
  location.assign(linkTo(screen, params));
}

/** The same, but the browser's Back button does not return to the address that is left. */
export function replace(screen: Screen, params?: Params): void {
  location.replace(linkTo(screen, params));
}

function currentRoute(): { screen: Screen } & ScreenProps {
  const [, name, query] = location.hash.match(/^#\/(\w*)\??(.*)/) ?? [];
  const screen = SCREENS.find((known) => known === name) ?? SCREENS[0];
  return { screen, params: Object.fromEntries(new URLSearchParams(query)) };
}

export function useRoute(): ReturnType<typeof currentRoute> {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const follow = (): void => setRoute(currentRoute());
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
