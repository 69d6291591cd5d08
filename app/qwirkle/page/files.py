"""The built page's files, held in memory. Their URLs hold a hash of them all, so a browser may keep them for ever."""

import hashlib
import json
from pathlib import Path

from qwirkle.rooms.logic.codes import WORDS

# Not from `mimetypes`: on Windows that reads the registry, which often calls JavaScript plain text.
MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}


class Files:
    def __init__(self, folder: Path) -> None:
        self.by_path = {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for path in folder.rglob("*")
            if path.suffix in MEDIA_TYPES
        }
        self.by_path["code-words.json"] = json.dumps(WORDS).encode()
        whole = b"".join(path.encode() + content for path, content in sorted(self.by_path.items()))
        self.build = hashlib.sha256(whole).hexdigest()[:8]
