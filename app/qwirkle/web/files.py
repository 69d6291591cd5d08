"""The page's files, held in memory. Their URLs hold a hash of them all, so a browser may keep them for ever."""

import gzip
import hashlib
import posixpath
import re
from functools import cached_property
from pathlib import Path

# Not from `mimetypes`: on Windows that reads the registry, which often calls JavaScript plain text.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
# Indentation, and a comment that begins a line. The page has no string of several lines that this could reach into.
_LINE_START = re.compile(rb"^ *(?://.*|/\*(?s:.*?)\*/)?", re.MULTILINE)
_IMPORT = re.compile(r"""^(?:import|export)\s(?:[^;"']*\sfrom\s)?\s*["'](\.[^"']+)["']""", re.MULTILINE)


class File:
    def __init__(self, content: bytes, media_type: str) -> None:
        self.content = content
        self.media_type = media_type

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


def _read(path: Path) -> File:
    content = path.read_bytes()
    if path.suffix in (".js", ".css"):  # A sixth lighter on the wire, and every line keeps its number.
        content = _LINE_START.sub(lambda start: b"\n" * start[0].count(b"\n"), content)
    return File(content, _MEDIA_TYPES[path.suffix])


class Files:
    def __init__(self, folder: Path) -> None:
        self.by_path = {
            path.relative_to(folder).as_posix(): _read(path)
            for path in sorted(folder.rglob("*"))
            if path.suffix in _MEDIA_TYPES
        }
        whole = b"".join(path.encode() + file.content for path, file in self.by_path.items())
        self.build = hashlib.sha256(whole).hexdigest()[:8]

    @cached_property
    def first_modules(self) -> list[str]:
        """All that the page's script imports, so that a browser can ask for it in one round trip."""
        found = ["js/main.js"]
        for path in found:
            for relative in _IMPORT.findall(self.by_path[path].content.decode()):
                module = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
                if module not in found:
                    found.append(module)
        return found
