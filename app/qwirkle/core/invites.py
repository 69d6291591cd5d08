"""The link that friends can reach, and how far it reaches."""

import segno

from qwirkle.core.site import Site
from qwirkle.rooms.routes.messages import Invite


def invite(site: Site, page: str, code: str, folder: str = "r") -> Invite:
    address = site.address(page)
    url = f"{address.root}{folder}/{code}"
    return {
        "url": url,
        "reach": address.reach,
        "lasting": address.lasting,
        "renewing": site.renewing,
        "qr": qr_code(url),
    }


def qr_code(url: str) -> str:
    """As a `data:` URL."""
    return segno.make_qr(url).svg_data_uri(border=3, light="#fff", omitsize=True)
