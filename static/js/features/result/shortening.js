// A name cut to a length, where no style sheet can do it.

/** A flag, or a character with whatever is joined to it: accents, skin tones, and the other parts of an emoji. */
const CHARACTER = /\p{RI}{2}|[^](?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d[^]?)*/gu;

/** @type {(name: string, longest: number) => string} */
export function shortened(name, longest) {
  const characters = name.match(CHARACTER) ?? [];
  return characters.length > longest ? `${characters.slice(0, longest).join("").trimEnd()}…` : name;
}
