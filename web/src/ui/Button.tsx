import type { ComponentChildren } from "preact";
import { classes } from "./classes";

interface Props {
  children: ComponentChildren;
  /** Without it, the button submits its form. */
  onClick?(): unknown;
  look?: "primary" | "danger" | "plain";
  disabled?: boolean;
  hinted?: boolean;
  /** For screen readers, where the face of the button is too brief. */
  label?: string;
}

export function Button({ children, onClick, look, disabled, hinted, label }: Props) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={classes("button", look, hinted && "hinted")}
      disabled={disabled}
      aria-label={label}
      onClick={onClick}
    >
      {children}
    </button>
  );
}
