"""Secrets, and the hashes by which they are known again. No secret is stored."""

import base64
import hashlib
import secrets
from typing import Annotated, NamedTuple

from pydantic import Field

from qwirkle.core.logic.schema import BaseCommand

TOKEN_BYTES = 24
ID_BYTES = 12
SECRET_PATTERN = r"^[A-Za-z0-9_-]{22,64}$"

DeviceSecret = Annotated[
    str,
    Field(pattern=SECRET_PATTERN, description="A random secret that the device keeps. A new one makes a new person."),
]


class Receipt(NamedTuple):
    """What is kept of a command to know it again: a hash of its sender and id, and one of all it says."""

    key: str
    digest: str


def new_id() -> str:
    return secrets.token_hex(ID_BYTES)


def new_token(key: str | None, purpose: str) -> str:
    """With a client's random key the token follows from it, so a repeated request is answered without storing one."""
    if key is None:
        return secrets.token_urlsafe(TOKEN_BYTES)
    return base64.urlsafe_b64encode(hashlib.sha256(f"{purpose} {key}".encode()).digest()[:TOKEN_BYTES]).decode()


def hash_secret(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def credential_id(secret_hash: str) -> str:
    return secret_hash[: 2 * ID_BYTES]


def receipt_for(secret_hash: str, command: BaseCommand) -> Receipt:
    # Only the fields that were sent, so that one added in a later version doesn't change the digest.
    return Receipt(_digest(f"{secret_hash} {command.id}"), _digest(command.model_dump_json(exclude_unset=True)))


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=12).hexdigest()
