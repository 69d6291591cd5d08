// What the server says of a move, in the reader's language.
import { pieceName, t } from "../ui/words.js";

/** A remark that the page doesn't know is told in the server's words. @param {Wire.Remark} remark */
export function remarkText({ code, count, piece, text }) {
  const key = `why.${code}`;
  const said = t(key, { count, form: count, piece: piece && pieceName(piece) });
  return said === key ? text : said;
}
