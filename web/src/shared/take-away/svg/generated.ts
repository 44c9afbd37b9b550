// What CSS adds to a page has no node to measure, so it is replaced by elements that look the same.

/** Not a `span`, which the figures' own rules would match. */
const standIn = (text: string): HTMLElement =>
  Object.assign(document.createElement('generated-content'), { textContent: text });

/** Its `content` must be one string or one `attr()`. No script can read the value of a `counter()`. */
function pseudoElement(owner: Element, name: string): HTMLElement | undefined {
  const style = getComputedStyle(owner, name);
  const [, text, attribute] = /^(?:"([^"]*)"|attr\(([\w-]+))/.exec(style.content) ?? [];
  if (text === undefined && attribute === undefined) return undefined;
  const element = standIn(text ?? owner.getAttribute(attribute!) ?? '');
  for (const property of style)
    element.style.setProperty(property, style.getPropertyValue(property));
  element.style.content = 'normal';
  return element;
}

function listMarker(item: Element): HTMLElement | undefined {
  const { display, listStyleType } = getComputedStyle(item);
  if (display !== 'list-item' || listStyleType === 'none') return undefined;
  const list = item.parentElement!;
  const number = list instanceof HTMLOListElement && list.start + [...list.children].indexOf(item);
  const marker = standIn(number === false ? '•\u00a0' : `${number}.\u00a0`);
  marker.style.cssText = 'display: inline-flex; width: 0; justify-content: flex-end';
  return marker;
}

export function replaceGeneratedContent(root: HTMLElement): void {
  const additions = [...root.querySelectorAll(':not(svg, svg *, .katex *)')].map((owner) => ({
    owner,
    before: [listMarker(owner), pseudoElement(owner, '::before')],
    after: pseudoElement(owner, '::after'),
  }));
  for (const { owner, before, after } of additions) {
    owner.prepend(...before.filter((element) => element !== undefined));
    if (after) owner.append(after);
  }
  root.classList.add('without-generated');
}
