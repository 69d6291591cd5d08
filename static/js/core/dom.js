// Screens describe themselves with h(); render() changes only what differs, so focus and drags survive an update.

/** @type {WeakMap<Node, {name: string, props: Props}>} */
const drawn = new WeakMap();

/**
 * `tag` may carry classes, as in "button.primary". Besides attributes, `props` takes `on…` handlers, a `key`, a
 * `style` object, a `class` object of flags, and `ref`, which is called with each new element.
 * @type {(tag: string, props?: Props | null, ...children: Child[]) => VNode}
 */
export const h = (tag, props, ...children) => ({ tag, props: props ?? {}, children });

/** @type {(child: Child) => (VNode | Element | string)[]} */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (typeof child === "number") return [String(child)];
  return child ? [child] : [];
}

/** @type {(parent: Element, content: Child) => void} */
export function render(parent, content) {
  const old = new Map([...parent.childNodes].map((node) => [drawn.get(node)?.name, node]));
  /** @type {Record<string, number>} */
  const counts = {};
  const nodes = flatten(content).map((child) => {
    if (child instanceof Element) return child;
    const kind = typeof child === "string" ? "" : `${child.tag} ${child.props.key}`;
    const name = `${kind} ${(counts[kind] = (counts[kind] ?? 0) + 1)}`;
    return patch(old.get(name), child, name);
  });
  for (const node of [...parent.childNodes]) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/** @type {(node: ChildNode | undefined, child: VNode | string, name: string) => ChildNode} */
function patch(node, child, name) {
  if (typeof child === "string") {
    const text = node ?? document.createTextNode(child);
    if (text.nodeValue !== child) text.nodeValue = child;
    drawn.set(text, { name, props: {} });
    return text;
  }
  const element = /** @type {HTMLElement} */ (node ?? create(child.tag));
  const before = drawn.get(element)?.props ?? {};
  render(element, child.children);
  for (const prop in { ...before, ...child.props }) {
    if (prop === "checked" || before[prop] !== child.props[prop]) assign(element, prop, child.props[prop]);
  }
  drawn.set(element, { name, props: child.props });
  if (!node && typeof child.props.ref === "function") child.props.ref(element);
  return element;
}

/** @param {string} tag */
export function create(tag) {
  const [name, ...classes] = tag.split(".");
  const element = /^(svg|path)$/.test(name)
    ? document.createElementNS("http://www.w3.org/2000/svg", name)
    : document.createElement(name);
  if (classes.length) element.classList.add(...classes);
  return /** @type {HTMLElement} */ (element);
}

/** @type {(element: HTMLElement, prop: string, value: any) => void} */
function assign(element, prop, value) {
  if (prop === "key" || prop === "ref") return;
  if (prop === "class") for (const flag in value) element.classList.toggle(flag, Boolean(value[flag]));
  else if (prop === "style") for (const name in value) element.style.setProperty(name, value[name]);
  else if (/^(on|value$|checked$)/.test(prop)) Object.assign(element, { [prop]: value });
  else if (value == null || (value === false && !prop.startsWith("aria-"))) element.removeAttribute(prop);
  else element.setAttribute(prop, value);
}

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** Says something to a screen reader. @param {string} text */
export function announce(text) {
  const [log] = all("#announcer");
  log.append(Object.assign(create("p"), { textContent: text }));
  if (log.children.length > 8) log.children[0].remove();
}
