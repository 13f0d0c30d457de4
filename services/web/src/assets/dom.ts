/** Strings among the children become text nodes, so nothing here is ever parsed as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** Whether a key press belongs to a field that a person is typing in. */
export function isTyping(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable || target.matches('input, textarea, select'))
  );
}

/** 1 for the down arrow, -1 for the up arrow and 0 for any other key. */
export function arrowStep({ key }: KeyboardEvent): number {
  return Number(key === 'ArrowDown') - Number(key === 'ArrowUp');
}
