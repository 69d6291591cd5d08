"""nginx and Caddy on loopback, running the examples in the manual."""

import os
import re
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.tools import PATIENCE, free_port, need, wait_for

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")


def example(language):
    (block,) = re.findall(rf"^```{language}\n(.*?)^```", MANUAL, re.DOTALL | re.MULTILINE)
    return block


def swap(text, old, new):
    assert old in text
    return text.replace(old, new)


@contextmanager
def nginx(folder, port, locations):
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    # As root it insists on a user, and some builds default to a group that Debian doesn't have.
    user = "user root root;" if os.geteuid() == 0 else ""
    (folder / "nginx.conf").write_text(
        f"{user} daemon off; master_process off; pid nginx.pid; events {{}}\n"
        f"http {{ access_log access.log; {scratch} server {{ listen 127.0.0.1:{port};\n{locations} }} }}"
    )
    with _running([need("nginx"), "-p", folder, "-e", "stderr", "-c", folder / "nginx.conf"], folder, port):
        yield


@contextmanager
def caddy(folder, port, sites, https=False, **variables):
    """Any certificate comes from an authority of its own in `folder`, which nothing else is made to trust."""
    http_port, https_port = (free_port(), port) if https else (port, free_port())
    options = ["admin off", "local_certs", "skip_install_trust", "default_bind 127.0.0.1", "grace_period 1s"]
    options += [f"http_port {http_port}", f"https_port {https_port}"]
    (folder / "Caddyfile").write_text(
        "\n".join(["{", *options, sites[1:] if sites.startswith("{\n") else f"}}\n{sites}"])
    )
    home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with _running([need("caddy"), "run", "--config", "Caddyfile"], folder, port, home | variables):
        yield


@contextmanager
def _running(command, folder, port, variables=None):
    with (folder / "log").open("w") as log:
        process = subprocess.Popen(command, cwd=folder, env=os.environ | (variables or {}), stdout=log, stderr=log)
    try:
        wait_for(lambda: process.poll() is not None or _listens(port), "the proxy to start")
        assert process.poll() is None, (folder / "log").read_text()
        yield
    finally:
        process.kill()
        process.wait(PATIENCE)


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
