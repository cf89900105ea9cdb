import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon, type IconName } from "./Icon";

interface Looks {
  kind?: "primary" | "quiet";
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  children?: ComponentChildren;
}

interface ButtonProps extends Looks {
  onClick?(): void;
  /** Makes it a link. */
  href?: string;
  submit?: boolean;
  disabled?: boolean;
  /** Makes it a switch. */
  pressed?: boolean;
  title?: string;
}

export function Button(props: ButtonProps): JSX.Element {
  const { kind = "", icon, label, title = label, children, href } = props;
  const shared = { class: `button ${kind} ${children ? "" : "bare"}`, "aria-label": label, title };
  const content = [icon && <Icon key="icon" name={icon} />, children];
  if (href) {
    return (
      <a {...shared} href={href}>
        {content}
      </a>
    );
  }
  return (
    <button
      {...shared}
      type={props.submit ? "submit" : "button"}
      disabled={props.disabled}
      aria-pressed={props.pressed}
      onClick={() => props.onClick?.()}
    >
      {content}
    </button>
  );
}

/** A button that asks for a file. */
export function FileButton({
  onFile,
  ...looks
}: Looks & { onFile(file: File): void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = (chooser: HTMLInputElement): void => {
    const file = chooser.files?.[0];
    if (file) onFile(file);
    // Otherwise choosing the same file again would be no change.
    chooser.value = "";
  };
  return (
    <>
      <Button icon="file" {...looks} onClick={() => input.current?.click()} />
      <input ref={input} type="file" hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
