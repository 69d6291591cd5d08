"""Tokens, and the hashes by which they and commands are known again."""

import base64
import hashlib
import secrets

from qwirkle.rooms.logic.commands import BaseCommand
from qwirkle.rooms.storage.appending import Receipt

TOKEN_BYTES = 24


def new_token(key: str | None, purpose: str) -> str:
    """With a client's random key the token follows from it, so a repeated request is answered without storing one."""
    if key is None:
        return secrets.token_urlsafe(TOKEN_BYTES)
    return base64.urlsafe_b64encode(hashlib.sha256(f"{purpose} {key}".encode()).digest()[:TOKEN_BYTES]).decode()


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def receipt_for(secret_hash: str, command: BaseCommand) -> Receipt:
    # By token, since its member changes when a seat is given back.
    # Only the fields that were sent, so that one added in a later version doesn't change the digest.
    return Receipt(_digest(f"{secret_hash} {command.id}"), _digest(command.model_dump_json(exclude_unset=True)))


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=12).hexdigest()
