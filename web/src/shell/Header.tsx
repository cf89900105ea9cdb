import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Lang, lang, phrase, t } from "../language/translate";
import { Button } from "../ui/Button";
import { linkTo, SCREENS, type Screen } from "./route";
import { type Slot, useStored } from "./storage";

export const TITLES: Record<Screen, string> = {
  judge: phrase("Judge"),
  watch: phrase("Watch"),
  puzzle: phrase("Puzzle"),
};

/** Empty while the theme follows the device. */
const THEME: Slot<"" | "light" | "dark"> = {
  name: "theme",
  version: 1,
  initial: "",
  accepts: (value) => value === "light" || value === "dark",
};

function ThemeSwitch(): JSX.Element {
  const [theme, setTheme] = useStored(THEME);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  const flip = (): void => {
    const device = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const next = (theme || device) === "dark" ? "light" : "dark";
    setTheme(next === device ? "" : next);
  };
  return (
    <Button
      kind="quiet"
      icon="contrast"
      label={t("Switch between light and dark")}
      onClick={flip}
    />
  );
}

/** Names the other language in that language, so that its readers can find it. */
function LangSwitch({ onLang }: { onLang(lang: Lang): void }): JSX.Element {
  const other = lang() === "ko" ? "en" : "ko";
  return (
    <button type="button" class="button quiet lang" lang={other} onClick={() => onLang(other)}>
      {other === "ko" ? "한국어" : "English"}
    </button>
  );
}

/** A box with one cell left to fill. */
function Logo(): JSX.Element {
  return (
    <svg viewBox="0 0 22 22" aria-hidden="true">
      {[0, 1, 2, 3, 4, 5, 6, 7].map((i) => (
        <rect key={i} x={8 * (i % 3)} y={8 * Math.floor(i / 3)} width="6" height="6" rx="1" />
      ))}
      <circle cx="19" cy="19" r="3.4" />
    </svg>
  );
}

interface HeaderProps {
  screen: Screen;
  onLang(lang: Lang): void;
}

export function Header({ screen, onLang }: HeaderProps): JSX.Element {
  return (
    <header class="masthead">
      <a class="brand" href={linkTo(SCREENS[0])} aria-label="nonet">
        <Logo />
        <span>nonet</span>
      </a>
      <nav aria-label={t("Screens")}>
        {SCREENS.map((name) => (
          <a key={name} href={linkTo(name)} aria-current={name === screen ? "page" : undefined}>
            {t(TITLES[name])}
          </a>
        ))}
      </nav>
      <div class="switches">
        <LangSwitch onLang={onLang} />
        <ThemeSwitch />
      </div>
    </header>
  );
}
