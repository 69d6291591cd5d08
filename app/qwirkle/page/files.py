"""The page's files, held in memory. Their URLs hold a hash of them all, so a browser may keep them for ever."""

import gzip
import hashlib
import json
import posixpath
import re
from functools import cached_property
from pathlib import Path

from qwirkle.page.shrinking import shrunk
from qwirkle.rooms.logic.codes import WORDS

# Not from `mimetypes`: on Windows that reads the registry, which often calls JavaScript plain text.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
_JOINED_SHEETS = re.compile(r"css/([a-z+]{1,200})\.css")
_IMPORT = re.compile(r"""^(?:import|export)\s(?:[^;"']*\sfrom\s)?\s*["'](\.[^"']+)["']""", re.MULTILINE)


class File:
    def __init__(self, source: bytes, media_type: str, shrink: bool = False) -> None:
        self.source = source
        self.media_type = media_type
        self._shrink = shrink

    @cached_property
    def content(self) -> bytes:
        return shrunk(self.source, self.media_type) if self._shrink else self.source

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


class Files:
    def __init__(self, folder: Path) -> None:
        self.by_path = {
            path.relative_to(folder).as_posix(): File(path.read_bytes(), _MEDIA_TYPES[path.suffix], shrink=True)
            for path in sorted(folder.rglob("*"))
            if path.suffix in _MEDIA_TYPES
        }
        self.by_path["code-words.json"] = File(json.dumps(WORDS).encode(), "application/json")
        whole = b"".join(path.encode() + file.source for path, file in self.by_path.items())
        self.build = hashlib.sha256(whole).hexdigest()[:8]
        self._imports = {path: self._imported_by(path) for path in self.by_path if path.endswith(".js")}

    def find(self, path: str) -> File | None:
        """`css/a+b.css` is both style sheets in one, which saves a request."""
        if path in self.by_path or not (joined := _JOINED_SHEETS.fullmatch(path)):
            return self.by_path.get(path)
        sheets = dict.fromkeys(f"css/{name}.css" for name in joined[1].split("+"))
        if not sheets.keys() <= self.by_path.keys():
            return None
        return File(b"".join(self.by_path[sheet].content for sheet in sheets), "text/css")

    def text(self, path: str) -> str:
        return self.by_path[path].source.decode()

    def with_imports(self, *modules: str) -> list[str]:
        """These and all that they need, so that a browser can ask for everything at once."""
        found = list(modules)
        for path in found:
            found += [module for module in self._imports[path] if module not in found]
        return found

    def _imported_by(self, path: str) -> list[str]:
        folder = posixpath.dirname(path)
        return [posixpath.normpath(posixpath.join(folder, each)) for each in _IMPORT.findall(self.text(path))]
