// Where to shorten a name so that it still differs from the others at the table. No DOM.

/** Names that share fewer letters than this differ even in the narrowest card. */
const ALIKE = 3;

/** @type {(name: string) => string[]} */
const lettersOf = (name) => name.replace(/[\u2068\u2069]/g, "").match(/\P{M}\p{M}*/gu) ?? [];

/** The start that a name shares with another, which may be cut short, and the rest, which must show.
 * @type {(name: string, others: string[]) => [shared: string, own: string] | null} */
export function splitName(name, others) {
  const letters = lettersOf(name);
  const alike = others.map(lettersOf).map((other) => {
    const differs = letters.findIndex((letter, index) => letter.toLowerCase() !== other[index]?.toLowerCase());
    return differs < 0 ? letters.length : differs;
  });
  const shared = Math.max(0, ...alike);
  if (shared < ALIKE) return null;
  const wordStart = letters.lastIndexOf(" ", shared) + 1;
  const cut = wordStart && shared - wordStart < ALIKE ? wordStart - 1 : Math.min(shared, letters.length - 2);
  return [letters.slice(0, cut).join(""), letters.slice(cut).join("")];
}
