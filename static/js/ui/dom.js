// Screens describe themselves with h(); render() changes only what differs, so focus and drags survive a redraw.

/** @typedef {{node: ChildNode, from?: VNode | string}} Drawn */

/** What each element was last given, by tag and key, so that a redraw reads nothing from the DOM.
 * @type {WeakMap<Element, Map<string | Element, Drawn>>} */
const childrenOf = new WeakMap();

/**
 * `tag` may carry classes, as in "button.primary". Besides attributes, `props` takes `on…` handlers, a `key`, a
 * `style` object, a `class` object of flags, and `ref`, which is called with each new element.
 * @type {(tag: string, props?: Props | null, ...children: Child[]) => VNode}
 */
export const h = (tag, props, ...children) => ({ tag, props: props ?? {}, children });

/** @type {(child: Child, found?: (VNode | Element | string)[]) => (VNode | Element | string)[]} */
function flatten(child, found = []) {
  if (Array.isArray(child)) for (const each of child) flatten(each, found);
  else if (typeof child === "number") found.push(String(child));
  else if (child) found.push(child);
  return found;
}

/** @type {(parent: Element, content: Child) => void} */
export function render(parent, content) {
  const old = childrenOf.get(parent);
  /** @type {Map<string | Element, Drawn>} */
  const now = new Map();
  for (const child of flatten(content)) {
    if (child instanceof Element) now.set(child, { node: child });
    else {
      let name = typeof child === "string" ? "" : `${child.tag} ${child.props.key}`;
      while (now.has(name)) name += "+";
      now.set(name, patch(old?.get(name), child));
    }
  }
  childrenOf.set(parent, now);
  if (!old) return parent.replaceChildren(...[...now.values()].map(({ node }) => node));
  if (haveSameOrder(old, now)) return;
  for (const [name, { node }] of old) if (!now.has(name) && node.parentNode === parent) node.remove();
  let next = parent.firstChild;
  for (const { node } of now.values()) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @type {(a: Map<unknown, Drawn>, b: Map<unknown, Drawn>) => boolean} */
function haveSameOrder(a, b) {
  const others = b.keys();
  for (const name of a.keys()) if (name !== others.next().value) return false;
  return a.size === b.size;
}

/** @type {(drawn: Drawn | undefined, child: VNode | string) => Drawn} */
function patch(drawn, child) {
  if (drawn?.from === child) return drawn;
  if (typeof child === "string") {
    const node = drawn?.node ?? document.createTextNode("");
    node.nodeValue = child;
    return { node, from: child };
  }
  const element = /** @type {HTMLElement} */ (drawn?.node ?? create(child.tag));
  const [{ props }, before] = [child, /** @type {VNode | undefined} */ (drawn?.from)?.props];
  render(element, child.children);
  for (const prop in before) if (!(prop in props)) assign(element, prop, undefined, before[prop]);
  for (const prop in props) assign(element, prop, props[prop], before?.[prop]);
  if (!drawn && typeof props.ref === "function") props.ref(element);
  return { node: element, from: child };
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
 * @returns {<T>(inputs: unknown[], describe: () => T) => T} */
export function memo() {
  /** @type {{inputs: unknown[], result: any} | undefined} */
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
