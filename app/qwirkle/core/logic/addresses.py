"""Where the site is: for its host, and for the people who are sent a link."""

import os
import socket
from contextlib import suppress
from ipaddress import ip_address
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from qwirkle.core.logic.settings import Settings

Reach = Literal["computer", "network", "world"]

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = ("0.0.0.0", "::")
_HOME_SUFFIXES = (".local", ".lan", ".home", ".internal", ".home.arpa", ".fritz.box")
_QUICK_TUNNEL_SUFFIX = ".trycloudflare.com"


class SiteAddress(NamedTuple):
    root: str
    """Ends in a slash."""
    lasting: bool
    """False if the next start brings another address, which knows nothing of what browsers keep for this one."""

    @property
    def reach(self) -> Reach:
        return reach_of(_host_in(self.root))


def site_address(settings: Settings, announced: SiteAddress | None = None, page: str | None = None) -> SiteAddress:
    """The root for every link that is handed to someone else.

    `announced` is what `qwirkle serve` has told the database, such as its tunnel's address. `page` is the root as the
    asker's browser has it, which is right unless it names their own computer.
    """
    if announced:
        return announced
    if settings.public_url:
        return plain_address(settings.public_url)
    seen = plain_address(page.rstrip("/") + "/") if page else None
    if seen and seen.reach != "computer":
        return seen
    if friends := friends_url(settings):
        return plain_address(friends)
    return seen or plain_address(own_url(settings))


def reach_of(host: str) -> Reach:
    with suppress(ValueError):
        address = ip_address(host)
        return (
            "computer" if address.is_loopback or address.is_unspecified else "world" if address.is_global else "network"
        )
    if host == "localhost" or host.endswith(".localhost"):
        return "computer"
    return "network" if "." not in host or host.endswith(_HOME_SUFFIXES) else "world"


def own_url(settings: Settings) -> str:
    """Spelt one way wherever it can be, since a browser keeps separate seats for `localhost` and 127.0.0.1."""
    spellings = {"0.0.0.0": LOOPBACK, "localhost": LOOPBACK, "::": "localhost"}
    return _url_of(spellings.get(settings.host, settings.host), settings.port)


def friends_url(settings: Settings) -> str | None:
    if settings.public_url:
        return settings.public_url
    # Nobody outside a container can reach its address, and "::" may not take IPv4.
    host = _network_address() if settings.host == "0.0.0.0" and "container" not in os.environ else settings.host
    return _url_of(host, settings.port) if host and reach_of(host) != "computer" else None


def plain_address(root: str) -> SiteAddress:
    return SiteAddress(root, lasting=not _host_in(root).endswith(_QUICK_TUNNEL_SUFFIX))


def _host_in(url: str) -> str:
    return urlsplit(url).hostname or "localhost"


def _url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _network_address() -> str | None:
    """Connecting a UDP socket sends nothing; it only asks the system which interface leads out."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return None
