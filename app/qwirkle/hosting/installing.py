"""Which tunnel programs this computer has, and the line that would install one."""

import platform
import shutil
import sys

from qwirkle.core.logic.settings import TunnelName
from qwirkle.hosting.providers import PROVIDERS, Provider
from qwirkle.hosting.tunnel import NoTunnel

_RELEASES = "https://github.com/cloudflare/cloudflared/releases/latest/download"
_WINGET = "winget install --id Cloudflare.cloudflared --source winget"
_BREW = "brew install cloudflared"
_PROCESSORS = {"x86_64": "amd64", "aarch64": "arm64", "armv6l": "arm", "armv7l": "arm", "i686": "386"}


def installed_providers(only: TunnelName | None) -> list[type[Provider]]:
    if found := [each for each in PROVIDERS if only in (None, each.program) and each.find()]:
        return found
    if only == "tailscale":
        raise NoTunnel("There is no tailscale command on the PATH; get it from https://tailscale.com/download.")
    raise NoTunnel(f"Sharing needs a tunnel program. {how_to_install()}")


def how_to_install() -> str:
    return (
        f"This line installs cloudflared, which is free and needs no account:\n\n"
        f"    {install_line(sys.platform, platform.machine())}\n\n"
        f"Then start the game again. For a link that stays the same, see Tailscale in docs/hosting.md."
    )


def installer() -> list[str] | None:
    """The command by which this computer's own installer would get cloudflared."""
    return next((line.split() for line in (_WINGET, _BREW) if shutil.which(line.split()[0])), None)


def install_line(system: str, machine: str) -> str:
    processor = _PROCESSORS.get(machine, machine)
    if system == "win32":
        return _WINGET
    if shutil.which("brew"):
        return _BREW
    if system == "darwin":
        archive = f"{_RELEASES}/cloudflared-darwin-{processor}.tgz"
        return f"sudo mkdir -p /usr/local/bin && curl -fL {archive} | sudo tar -xzf - -C /usr/local/bin"
    target = "/usr/local/bin/cloudflared"
    return f"sudo curl -fLo {target} {_RELEASES}/cloudflared-linux-{processor} && sudo chmod +x {target}"
