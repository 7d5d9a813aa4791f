export type Child = Node | string;

/** Strings become text nodes, never markup: this is what keeps a corpus's text harmless. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

let lastId = 0;

export function uniqueId(): string {
  return `chart-${++lastId}`;
}

/** Replaces what `holder` shows. It keeps its height until the new charts are drawn, so the page does not jump. */
export function swap(holder: HTMLElement, ...children: Child[]): void {
  holder.style.minHeight = `${holder.offsetHeight}px`;
  holder.replaceChildren(...children);
  requestAnimationFrame(() => setTimeout(() => holder.style.removeProperty("min-height")));
}
