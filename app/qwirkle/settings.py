"""What an operator can set. Each field is the variable `QWIRKLE_<NAME>`."""

from ipaddress import ip_network
from typing import Annotated, Any
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


def _default_database() -> str:
    return f"sqlite:///{user_data_path('qwirkle', appauthor=False) / 'qwirkle.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="QWIRKLE_", env_ignore_empty=True, allow_inf_nan=False)

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    database: str = Field(default_factory=_default_database, repr=False)
    workers: int = Field(default=1, ge=1, le=30)
    public_url: str | None = None
    trusted_proxies: Annotated[list[str], NoDecode] = []
    create_password: SecretStr | None = None
    rate_limits: bool = True
    max_rooms: int = Field(default=10_000, ge=1)
    lobby_days: float = Field(default=7, gt=0)
    keep_days: float | None = Field(default=None, gt=0)
    bot_pace: float = Field(default=1, ge=0, le=10)
    metrics: bool = False

    @field_validator("*", mode="before")
    @classmethod
    def _as_pasted(cls, value: Any) -> Any:
        """Shells on Windows and `.env` files leave blanks and quotes on a value."""
        if not isinstance(value, str):
            return value
        value = value.strip()
        return value[1:-1] if len(value) > 1 and value[0] == value[-1] and value[0] in "'\"" else value

    @field_validator("public_url")
    @classmethod
    def _site_root(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
            raise ValueError("it has to look like https://example.org/qwirkle")
        return parts.geturl().rstrip("/") + "/"

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _networks(cls, proxies: str | list[str]) -> list[str]:
        listed = proxies.replace(",", " ").split() if isinstance(proxies, str) else proxies
        return [str(ip_network(proxy.strip("'\""), strict=False)) for proxy in listed]
