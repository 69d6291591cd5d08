// Screens describe themselves with h(); render() changes only what differs, so focus and drags survive a redraw.

/** @type {WeakMap<Node, {name: string, from: VNode | null}>} */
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
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @type {(node: ChildNode | undefined, child: VNode | string, name: string) => ChildNode} */
function patch(node, child, name) {
  if (typeof child === "string") {
    const text = node ?? document.createTextNode(child);
    if (text.nodeValue !== child) text.nodeValue = child;
    drawn.set(text, { name, from: null });
    return text;
  }
  const element = /** @type {HTMLElement} */ (node ?? create(child.tag));
  const before = drawn.get(element)?.from;
  if (before === child) return element;
  render(element, child.children);
  for (const prop in { ...before?.props, ...child.props })
    assign(element, prop, child.props[prop], before?.props[prop]);
  drawn.set(element, { name, from: child });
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

/** @type {(element: any, prop: string, value: any, old: any) => void} */
function assign(element, prop, value, old) {
  if (prop === "value" || prop === "checked") {
    if (element[prop] !== value) element[prop] = value; // People change these too, so `old` says nothing.
  } else if (value === old || prop === "key" || prop === "ref") return;
  else if (prop === "class" || prop === "style") {
    for (const name in { ...old, ...value }) {
      if (old?.[name] === value?.[name]) continue;
      if (prop === "class") element.classList.toggle(name, Boolean(value?.[name]));
      else element.style.setProperty(name, value?.[name] ?? "");
    }
  } else if (prop.startsWith("on")) element[prop] = value;
  else if (value == null || (value === false && !prop.startsWith("aria-"))) element.removeAttribute(prop);
  else element.setAttribute(prop, value);
}

/** Gives the last description again while `inputs` are the same, and render() then passes over it.
 * @returns {(inputs: unknown[], describe: () => VNode) => VNode} */
export function memo() {
  /** @type {{inputs: unknown[], result: VNode} | undefined} */
  let last;
  return (inputs, describe) => {
    if (!last?.inputs.every((input, index) => input === inputs[index])) last = { inputs, result: describe() };
    return last.result;
  };
}

/** @type {(selector: string, within: ParentNode) => HTMLElement[]} */
export const all = (selector, within) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** Says something to a screen reader. @param {string} text */
export function announce(text) {
  const [log] = all("#announcer", document);
  log.append(Object.assign(create("p"), { textContent: text }));
  if (log.children.length > 8) log.children[0].remove();
}
