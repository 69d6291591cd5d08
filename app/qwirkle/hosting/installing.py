"""Which tunnel programs this computer has, and the line that would install one."""

import platform
import shutil
import sys

from qwirkle.core.settings import TunnelName
from qwirkle.hosting.providers import PROVIDERS, Provider
from qwirkle.hosting.tunnel import NoTunnel

_RELEASES = "https://github.com/cloudflare/cloudflared/releases/latest/download"
_PROCESSORS = {"x86_64": "amd64", "aarch64": "arm64", "armv6l": "arm", "armv7l": "arm", "i686": "386"}


def installed_providers(only: TunnelName | None) -> list[type[Provider]]:
    if found := [each for each in PROVIDERS if only in (None, each.program) and shutil.which(each.program)]:
        return found
    if only == "tailscale":
        raise NoTunnel("There is no tailscale command on the PATH; get it from https://tailscale.com/download.")
    again = "open a new window and start the game again" if sys.platform == "win32" else "start the game again"
    raise NoTunnel(
        f"Sharing needs a tunnel program. This line installs cloudflared, which is free and needs no account:\n\n"
        f"    {install_line(sys.platform, platform.machine())}\n\n"
        f"Then {again}. For a link that stays the same, see Tailscale in docs/hosting.md."
    )


def install_line(system: str, machine: str) -> str:
    processor = _PROCESSORS.get(machine, machine)
    if system == "win32":
        return "winget install --id Cloudflare.cloudflared"
    if shutil.which("brew"):
        return "brew install cloudflared"
    if system == "darwin":
        archive = f"{_RELEASES}/cloudflared-darwin-{processor}.tgz"
        return f"sudo mkdir -p /usr/local/bin && curl -fL {archive} | sudo tar -xzf - -C /usr/local/bin"
    target = "/usr/local/bin/cloudflared"
    return f"sudo curl -fLo {target} {_RELEASES}/cloudflared-linux-{processor} && sudo chmod +x {target}"
