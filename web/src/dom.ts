type Attributes = Record<string, string>;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

export function makeSvg(tag: string, attributes: Attributes): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  return element;
}

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
}

export function button(label: Node | string, action: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = make("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/** For styled text from the page's own data, which the exporter has escaped. */
export function styledText(className: string, html: string): HTMLElement {
  const element = make("span", { class: className });
  element.innerHTML = html;
  return element;
}

export function findAll<Found extends Element = HTMLElement>(root: ParentNode, selector: string): Found[] {
  return [...root.querySelectorAll<Found>(selector)];
}

export function find(root: ParentNode, selector: string): HTMLElement {
  const element = root.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`Gridwright: the page has no ${selector}`);
  return element;
}

/** Keeps a class on just the elements last named, without visiting all the others. */
export class Highlight {
  private marked: (Element | undefined)[] = [];

  constructor(private readonly className: string) {}

  set(elements: (Element | undefined)[]): void {
    for (const element of this.marked) element?.classList.remove(this.className);
    for (const element of elements) element?.classList.add(this.className);
    this.marked = elements;
  }
}
