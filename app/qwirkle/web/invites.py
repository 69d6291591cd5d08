"""The link that friends can reach, and how far it reaches."""

import os
import socket
from contextlib import suppress
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

import segno

from qwirkle.settings import Settings
from qwirkle.web.messages import Invite

EVERY_INTERFACE = ("0.0.0.0", "::")
_HOME_SUFFIXES = (".local", ".lan", ".home", ".internal", ".home.arpa", ".fritz.box")


def reach_of(host: str) -> Literal["computer", "network", "world"]:
    with suppress(ValueError):
        address = ip_address(host)
        return (
            "computer" if address.is_loopback or address.is_unspecified else "world" if address.is_global else "network"
        )
    if host == "localhost" or host.endswith(".localhost"):
        return "computer"
    return "network" if "." not in host or host.endswith(_HOME_SUFFIXES) else "world"


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def own_url(settings: Settings) -> str:
    return url_of("localhost" if settings.host in EVERY_INTERFACE else settings.host, settings.port)


def friends_url(settings: Settings) -> str | None:
    if settings.public_url:
        return settings.public_url
    # Nobody outside a container can reach its address, and "::" may not take IPv4.
    host = _network_address() if settings.host == "0.0.0.0" and "container" not in os.environ else settings.host
    return url_of(host, settings.port) if host and reach_of(host) != "computer" else None


def _network_address() -> str | None:
    """Connecting a UDP socket sends nothing; it only asks the system which interface leads out."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return None


def invite(settings: Settings, page: str, code: str) -> Invite:
    """`page` is the site's root as the inviter's browser has it, which is right unless it names their own computer."""
    root = settings.public_url or page.rstrip("/") + "/"
    if _reach(root) == "computer":
        root = friends_url(settings) or root
    url = f"{root}r/{code}"
    return {
        "url": url,
        "reach": _reach(url),
        "qr": segno.make_qr(url).svg_data_uri(border=3, light="#fff", omitsize=True),
    }


def _reach(url: str) -> Literal["computer", "network", "world"]:
    return reach_of(urlsplit(url).hostname or "localhost")
