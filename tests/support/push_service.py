"""A push service on loopback. It checks and decrypts what it is sent, answers as it is told to, and serves Firefox."""

import asyncio
import json
import os
import secrets
import threading
import time
from typing import NamedTuple

import http_ece
from aiohttp import WSMsgType, web
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urldecode, b64urlencode

from tests.support.tools import PATIENCE, free_port, wait_for


class Post(NamedTuple):
    headers: dict
    claims: dict
    key: str
    content: dict

    @property
    def words(self):
        return self.content["notification"]["title"], self.content["notification"]["body"]


class Phone:
    """One subscription. `answers` are given first, each a status or a status with headers; then 201."""

    def __init__(self, service):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.name = secrets.token_urlsafe()
        self.endpoint = f"{service.url}/push/{self.name}"
        self.answers, self.posts, self.silent, self.tries = [], [], [], 0
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.keys = {"p256dh": b64urlencode(point), "auth": b64urlencode(self._auth)}

    def subscription(self, page, language="en"):
        return {"endpoint": self.endpoint, "keys": self.keys, "language": language, "page": page}

    def take(self):
        """The words of all that has arrived since the last time."""
        posts, self.posts = self.posts, []
        return [post.words for post in posts]

    def next_post(self):
        wait_for(lambda: self.posts, "a push")
        return self.posts.pop(0)

    def receive(self, headers, body):
        signature = headers["Authorization"]
        assert Vapid.verify(signature) and headers["Content-Encoding"] == "aes128gcm" and len(body) <= 4096
        token, key = (part[2:] for part in signature.removeprefix("vapid ").split(","))
        claims = json.loads(b64urldecode(token.split(".")[1].encode()))
        assert self.endpoint.startswith(claims["aud"] + "/") and 0 < claims["exp"] - time.time() <= 24 * 3600
        content = json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth))
        (self.silent if content["notification"].get("silent") else self.posts).append(
            Post(dict(headers), claims, key, content)
        )


class PushService:
    """While `hanging`, it takes requests and answers none."""

    def __init__(self):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.hanging, self.held, self.strays = False, 0, []
        self.channels = {}
        self._phones = {}

    def phone(self):
        phone = Phone(self)
        self._phones[phone.name] = phone
        return phone

    def __enter__(self):
        app = web.Application()
        app.add_routes(
            [
                web.get("/", self._serve_firefox),
                web.post("/firefox/{channel}", self._relay),
                web.post("/push/{name}", self._push),
                web.route("*", "/{elsewhere:.+}", self._stray),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)
        self._loop = asyncio.new_event_loop()
        self._loop.run_until_complete(self._runner.setup())
        self._loop.run_until_complete(web.TCPSite(self._runner, "127.0.0.1", self.port, backlog=512).start())
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result(PATIENCE)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join(PATIENCE)
        self._loop.close()

    async def _push(self, request):
        phone, body = self._phones[request.match_info["name"]], await request.read()
        phone.tries += 1
        self.held += 1
        try:
            while self.hanging:
                await asyncio.sleep(0.05)
        finally:
            self.held -= 1
        if phone.answers:
            answer = phone.answers.pop(0)
            status, headers = answer if isinstance(answer, tuple) else (answer, {})
            return web.Response(status=status, headers=headers)
        phone.receive(request.headers, body)
        return web.Response(status=201)

    async def _stray(self, request):
        self.strays.append(request.path)
        return web.Response(status=201)

    async def _serve_firefox(self, request):
        socket = web.WebSocketResponse(protocols=["push-notification"])
        await socket.prepare(request)
        async for frame in socket:
            match message := json.loads(frame.data) if frame.type is WSMsgType.TEXT else {}:
                case {"messageType": "hello"}:
                    uaid = message.get("uaid") or secrets.token_hex(16)
                    await socket.send_json({"messageType": "hello", "status": 200, "uaid": uaid, "use_webpush": True})
                case {"messageType": "register", "channelID": channel}:
                    self.channels[channel] = socket
                    await socket.send_json(message | {"status": 200, "pushEndpoint": f"{self.url}/firefox/{channel}"})
                case {"messageType": "unregister", "channelID": channel}:
                    self.channels.pop(channel, None)
                    await socket.send_json(message | {"status": 200})
        return socket

    async def _relay(self, request):
        if (channel := request.match_info["channel"]) not in self.channels:
            return web.Response(status=410)
        message = {"messageType": "notification", "channelID": channel, "version": secrets.token_hex()}
        data = {
            "data": b64urlencode(await request.read()),
            "headers": {"encoding": request.headers["Content-Encoding"]},
        }
        await self.channels[channel].send_json(message | data)
        return web.Response(status=201)
