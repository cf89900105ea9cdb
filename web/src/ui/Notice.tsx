import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./Icon";

const ICONS = { good: "check", bad: "alert", warn: "alert", info: "info" } as const;

export type Tone = keyof typeof ICONS;

interface NoticeProps {
  tone: Tone;
  title?: string;
  children?: ComponentChildren;
}

/** A message, which a screen reader says when it appears. */
export function Notice({ tone, title, children }: NoticeProps): JSX.Element {
  return (
    <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <Icon name={ICONS[tone]} />
      <div>
        {title && <strong>{title}</strong>}
        {children}
      </div>
    </div>
  );
}
