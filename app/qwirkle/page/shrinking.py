"""Scripts and style sheets without comments and layout, a third lighter on the wire. A lexer tells which is which."""

import re
from functools import cache
from itertools import groupby, pairwise, zip_longest

from pygments.lexer import Lexer
from pygments.lexers.css import CssLexer
from pygments.lexers.javascript import JavascriptLexer
from pygments.token import Comment, Whitespace

_GAPS = {Whitespace, Comment, Comment.Single, Comment.Multiline}  # Not all of Comment: `!important` is one.
# The two characters around a gap, where it may go. The formatter ends every statement, so no line break means anything.
_LEXERS: dict[str, tuple[type[Lexer], re.Pattern[str]]] = {
    "text/javascript": (JavascriptLexer, re.compile(r"[{}()\[\],;:=?&|].|.[{}()\[\],;:=?&|]", re.S)),
    "text/css": (CssLexer, re.compile(r"[{};,].|.[{}]", re.S)),
}


@cache
def shrunk(source: bytes, media_type: str) -> bytes:
    if media_type not in _LEXERS:
        return source
    lexer, needless = _LEXERS[media_type]
    runs = groupby(lexer().get_tokens(source.decode()), lambda token: token[0] in _GAPS)
    words = ["".join(text for _, text in run) for is_gap, run in runs if not is_gap]
    gaps = ["" if needless.match(before[-1:] + after[:1]) else " " for before, after in pairwise(words)]
    return "".join(word + gap for word, gap in zip_longest(words, gaps, fillvalue="")).encode()
