"""What a host who started the game by double click is asked."""

import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import typer

from qwirkle.core.logic.addresses import LOOPBACK
from qwirkle.core.logic.settings import Settings
from qwirkle.hosting.installing import installed_providers, installer
from qwirkle.hosting.tunnel import NoTunnel

_SHARE = "Get a link that friends anywhere can open?"
_ANSWERS = {"y": True, "yes": True, "n": False, "no": False}


def settle_sharing(settings: Settings, answer_file: Path) -> None:
    """Sets `share` and `host` so that the server can start. An option or a variable takes the question's place."""
    offer = installer() if settings.tunnel != "tailscale" and _lack(settings) else None
    installs = f"This installs cloudflared, which is free, by running: {' '.join(offer)}" if offer else ""
    agreed = False
    if "share" not in settings.model_fields_set:
        answer = _remembered(answer_file)
        if answer is None:
            agreed = bool(answer := _ask(f"{_SHARE} {installs}".strip()))
            if answer is not None:
                with suppress(OSError):  # Then it is asked again next time.
                    answer_file.write_text("yes\n" if answer else "no\n")
        settings.share = bool(answer)
        if _remembered(answer_file) is not None:
            typer.echo(f"Sharing is {'on' if answer else 'off'}, as you chose. To be asked again, delete {answer_file}")
    if not settings.share:
        return
    if offer and (agreed or _ask(f"Sharing needs a tunnel program. Install one? {installs}")):
        with suppress(OSError):  # However it fails, the program is still missing below.
            subprocess.run([shutil.which(offer[0]) or offer[0], *offer[1:]])
    if lack := _lack(settings):
        typer.echo(lack)
        settings.share = False
        if settings.host == LOOPBACK and _ask("Meanwhile, let friends on your Wi-Fi join?"):
            settings.host = "0.0.0.0"


def _lack(settings: Settings) -> str | None:
    """What to do about it, if there is no tunnel program."""
    try:
        installed_providers(settings.tunnel)
    except NoTunnel as error:
        return str(error)
    return None


def _remembered(answer_file: Path) -> bool | None:
    with suppress(OSError, UnicodeError):
        return _ANSWERS.get(answer_file.read_text().strip().lower())
    return None


def _ask(question: str) -> bool | None:
    """None if nobody is there to answer."""
    with suppress(EOFError):
        while True:
            typed = input(f"{question}\nType y for yes or n for no, and press Enter: ").strip().lower()
            if typed in _ANSWERS:
                return _ANSWERS[typed]
    typer.echo()
    return None
