"""Encrypts a push, signs it, and posts it. Only this module needs the libraries that some systems lack."""

import logging
import ssl
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from urllib.parse import urlsplit

import aiohttp
import certifi
import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urldecode, b64urlencode
from yarl import URL

from qwirkle.core.logic.addresses import reach_of
from qwirkle.push.logic.schema import Answer, Subscription

PATIENCE_SECONDS = 15
CONNECTIONS = 256
SIGNATURE_SECONDS = 6 * 3600  # Apple asks for at most one new signature an hour.
MOST_SIGNATURES = 1000
COMPLAINT_SECONDS = 60
AUTH_BYTES = 16
THROTTLED = (406, 429)  # Microsoft's service says it with 406.
# Apple refuses a sender that is not on the internet.
ANONYMOUS = "mailto:qwirkle@example.org"

log = logging.getLogger(__name__)


def new_private_key() -> str:
    vapid = Vapid()
    vapid.generate_keys()
    return str(vapid.private_pem().decode())


class Courier:
    """Made in a thread, since it reads the certificates; used on the event loop."""

    def __init__(self, private_key: str) -> None:
        self._vapid = Vapid.from_pem(private_key.encode())
        self._vapid.conf["no-strict"] = True  # Or it refuses some names of hosts.
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key: str = b64urlencode(point)
        self._tls = ssl.create_default_context()
        self._tls.load_verify_locations(certifi.where())  # Python on macOS comes with none.
        self._session: aiohttp.ClientSession | None = None
        self._signatures: dict[tuple[str, str], tuple[float, dict[str, str]]] = {}
        self._quiet_until = 0.0

    @staticmethod
    def takes_keys(p256dh: str, auth: str) -> bool:
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), b64urldecode(p256dh.encode()))
            return len(b64urldecode(auth.encode())) == AUTH_BYTES
        except ValueError:
            return False

    async def post(self, to: Subscription, payload: bytes, lifetime: int) -> Answer:
        body = http_ece.encrypt(
            payload,
            private_key=ec.generate_private_key(ec.SECP256R1()),
            dh=b64urldecode(to.p256dh.encode()),
            auth_secret=b64urldecode(to.auth.encode()),
        )
        headers = {"Content-Encoding": "aes128gcm", "TTL": str(lifetime), "Urgency": "high", **self._signature(to)}
        try:
            url = URL(to.endpoint, encoded=True)
            async with self._client().post(url, data=body, headers=headers, allow_redirects=False) as response:
                status, retry_after = response.status, response.headers.get("Retry-After", "")
        except (aiohttp.ClientError, TimeoutError, ValueError) as error:
            self._complain(to, f"can't be reached ({type(error).__name__})")
            return Answer("unreachable")
        if 200 <= status < 300:
            return Answer("accepted")
        if status in (404, 410):
            return Answer("gone")
        self._complain(to, f"answered {status}")
        busy = status in THROTTLED or status >= 500
        return Answer("unreachable", _seconds(retry_after)) if busy else Answer("refused")

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    def _client(self) -> aiohttp.ClientSession:
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=CONNECTIONS, ssl=self._tls),
            timeout=aiohttp.ClientTimeout(total=PATIENCE_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
            auto_decompress=False,
        )
        return self._session

    def _signature(self, to: Subscription) -> dict[str, str]:
        host, now = urlsplit(to.root).hostname or "", time.time()
        sender = f"https://{host}" if reach_of(host) == "world" and ":" not in host else ANONYMOUS
        made_at, header = self._signatures.get((to.service, sender), (0, {}))
        if not 0 <= now - made_at < SIGNATURE_SECONDS:
            if len(self._signatures) >= MOST_SIGNATURES:
                self._signatures.clear()
            header = self._vapid.sign({"aud": to.service, "sub": sender, "exp": int(now) + 2 * SIGNATURE_SECONDS})
            self._signatures[to.service, sender] = now, header
        return header

    def _complain(self, to: Subscription, trouble: str) -> None:
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + COMPLAINT_SECONDS
            log.warning("The push service %s %s.", to.service, trouble)


def _seconds(retry_after: str) -> float:
    """The header holds a number of seconds, or a date."""
    with suppress(ValueError, OverflowError):
        return (
            float(int(retry_after))
            if retry_after.isdigit()
            else parsedate_to_datetime(retry_after).timestamp() - time.time()
        )
    return 0
