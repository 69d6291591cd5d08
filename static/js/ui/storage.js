// What the browser keeps between visits. Where storage is refused, it lasts as long as the page.

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @type {<T>(key: string, fallback: T) => T} */
export function recall(key, fallback) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(`qwirkle:${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** Null forgets. @type {(key: string, value: unknown) => void} */
export function keep(key, value) {
  try {
    if (value === null) localStorage.removeItem(`qwirkle:${key}`);
    else localStorage.setItem(`qwirkle:${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** @param {string} prefix */
export function keysOf(prefix) {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(`qwirkle:${prefix}`) ? key.replace("qwirkle:", "") : [],
    );
  } catch {
    return [];
  }
}

export const randomId = () =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
