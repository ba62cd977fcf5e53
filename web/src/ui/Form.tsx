import type { ComponentChildren, InputHTMLAttributes } from "preact";

export function Form(props: { class?: string; onSubmit(): unknown; children: ComponentChildren }) {
  const submit = (event: Event) => {
    event.preventDefault();
    props.onSubmit();
  };
  return (
    <form class={props.class} onSubmit={submit}>
      {props.children}
    </form>
  );
}

type InputProps = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  "id" | "autocomplete" | "autocapitalize" | "inputMode" | "onChange"
>;

export function TextField(props: InputProps & { label: string; value: string; onText(text: string): void }) {
  const { label, onText, ...input } = props;
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        {...input}
        onInput={(event) => onText(event.currentTarget.value)}
      />
    </label>
  );
}
