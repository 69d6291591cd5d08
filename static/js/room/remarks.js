// What the server says of a move, in the reader's language.
import { pieceName, t } from "../ui/words.js";

/** A remark that the page doesn't know is told in the server's words. @param {Wire.Remark} remark */
export function remarkText({ code, count, other, piece, passed_up, text }) {
  const key = `why.${code}`;
  const said = t(key, { count, other, piece: piece && pieceName(piece) });
  if (said === key) return text;
  return passed_up ? `${t("why.passed_up", { count: passed_up })} ${said}` : said;
}
