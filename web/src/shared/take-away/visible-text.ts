import { superscript } from '../text/format.ts';

const grouped = (text: string): string => (/^\w+$/.test(text) ? text : `(${text})`);
const raised = (text: string): string =>
  /^\d+$/.test(text) ? superscript(text) : `^${grouped(text)}`;

/** A formula is read from its MathML, since the text of its drawn copy makes x¹¹ into x11. */
function textOf(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
  if (node.matches('.katex-html, annotation, .visually-hidden')) return '';
  const parts = [...node.childNodes].map(textOf);
  const [first = '', second = '', third = ''] = parts;
  switch (node.localName) {
    case 'sup':
      return raised(parts.join(''));
    case 'msup':
      return first + (second === '′' ? second : raised(second));
    case 'msub':
      return `${first}_${grouped(second)}`;
    case 'msubsup':
      return `${first}_${grouped(second)}${raised(third)}`;
    case 'mfrac':
      return `${grouped(first)}/${grouped(second)}`;
    case 'mo':
      return node.previousSibling && /^[-−+=]$/.test(first) ? ` ${first} ` : first;
    default:
      return parts.join('');
  }
}

/** The words that a reader sees, as one line of plain text. */
export function visibleText(element: Element | null): string {
  return element ? textOf(element).replace(/\s+/g, ' ').trim() : '';
}
