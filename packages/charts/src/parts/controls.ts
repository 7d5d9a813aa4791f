import { element, uniqueId } from "./dom.ts";

export function labelled(label: string, control: HTMLElement): HTMLElement {
  control.id = uniqueId();
  return element("div", { class: "chart-control" }, element("label", { for: control.id }, label), control);
}

/** A drop-down list; `onChange` gets the index of the chosen option. */
export function dropDown(label: string, options: string[], onChange: (index: number) => void): HTMLElement {
  const select = element("select", {}, ...options.map((option) => element("option", {}, option)));
  select.addEventListener("change", () => onChange(select.selectedIndex));
  return labelled(label, select);
}

/** A row of radio buttons that look like one switch. */
export function choice<Value>(
  label: string,
  options: [text: string, value: Value][],
  chosen: Value,
  onChange: (value: Value) => void,
): HTMLElement {
  const name = uniqueId();
  const buttons = options.map(([text, value]) => {
    const input = element("input", { type: "radio", name });
    input.checked = value === chosen;
    input.addEventListener("change", () => onChange(value));
    return element("label", {}, input, text);
  });
  return element(
    "fieldset",
    { class: "chart-control" },
    element("legend", {}, label),
    element("div", { class: "chart-choice" }, ...buttons),
  );
}
