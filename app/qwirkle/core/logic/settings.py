"""What an operator can set. Each field is the variable `QWIRKLE_<NAME>`."""

import re
from contextlib import suppress
from ipaddress import ip_address, ip_network
from typing import Annotated, Any, Literal

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

PUSH_SERVICES = [
    "https://fcm.googleapis.com",
    "https://android.googleapis.com",
    "https://jmt17.google.com",
    "https://*.push.apple.com",
    "https://updates.push.services.mozilla.com",
    "https://*.notify.windows.com",
]

TunnelName = Literal["tailscale", "cloudflared"]


def _default_database() -> str:
    return f"sqlite:///{user_data_path('qwirkle', appauthor=False) / 'qwirkle.db'}"


def _as_pasted(value: Any) -> Any:
    """Shells on Windows and `.env` files leave blanks and quotes on a value."""
    if not isinstance(value, str):
        return value
    value = value.strip()
    return value[1:-1].strip() if len(value) > 1 and value[0] == value[-1] and value[0] in "'\"" else value


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="QWIRKLE_", allow_inf_nan=False)

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    database: str = Field(default_factory=_default_database, repr=False)
    workers: int = Field(default=1, ge=1, le=30)
    share: bool = False
    tunnel: TunnelName | None = None
    browser: bool | None = None
    public_url: str | None = None
    trusted_proxies: Annotated[list[str], NoDecode] = []
    create_password: SecretStr | None = Field(default=None, max_length=200)
    rate_limits: bool = True
    group_size: int = Field(default=30, ge=30, le=10_000)
    max_rooms: int = Field(default=10_000, ge=1)
    lobby_days: float = Field(default=7, gt=0)
    keep_days: float | None = Field(default=None, gt=0)
    bot_pace: float = Field(default=1, ge=0, le=10)
    metrics: bool = False
    push: bool = True
    push_services: Annotated[list[str], NoDecode] = PUSH_SERVICES
    backups: int = Field(default=5, ge=0, le=1000)

    @model_validator(mode="before")
    @classmethod
    def _tidied(cls, given: dict[str, Any]) -> dict[str, Any]:
        """A blank value counts as none: a blank host would mean every interface."""
        return {name: tidy for name, value in given.items() if (tidy := _as_pasted(value)) != ""}

    @field_validator("host")
    @classmethod
    def _bare_host(cls, host: str) -> str:
        with suppress(ValueError):
            return str(ip_address(host.strip("[]")))
        if not re.fullmatch(r"[A-Za-z0-9_.-]+", host):
            raise ValueError("it has to be an address such as 0.0.0.0, with no http:// and no port")
        return host.lower()

    @field_validator("tunnel", mode="before")
    @classmethod
    def _any_case(cls, name: str | None) -> str | None:
        return name and name.lower()

    @field_validator("public_url")
    @classmethod
    def _site_root(cls, pasted: str | None) -> str | None:
        """Spelt as browsers spell it, since their origin is compared with it."""
        if pasted is None:
            return None
        with suppress(ValueError):
            url = HttpUrl(pasted)
            if url.query is url.fragment is url.username is url.password is None:
                return str(url).rstrip("/") + "/"
        raise ValueError("it has to look like https://example.org/qwirkle")

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _networks(cls, proxies: str | list[str]) -> list[str]:
        listed = re.findall(r"""[^\s,\[\]'"]+""", proxies) if isinstance(proxies, str) else proxies
        try:
            return [str(ip_network(proxy, strict=False)) for proxy in listed]
        except ValueError:
            raise ValueError("it has to list addresses or networks, such as 127.0.0.1,10.0.0.0/8") from None

    @field_validator("push_services", mode="before")
    @classmethod
    def _origins(cls, services: str | list[str]) -> list[str]:
        """Spelt as browsers spell them, since their endpoints are compared with them."""
        listed = re.findall(r"""[^\s,\[\]'"]+""", services) if isinstance(services, str) else services
        origins = [re.sub(r"^(https://.*):443$|^(http://.*):80$", r"\1\2", each.lower().rstrip("/")) for each in listed]
        if not all(re.fullmatch(r"https?://(\*\.)?[a-z0-9.-]+(:[0-9]{1,5})?", origin) for origin in origins):
            raise ValueError("it has to list origins, such as https://push.example.org,https://*.push.apple.com")
        return origins
