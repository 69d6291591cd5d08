"""Acts as `cloudflared` or `tailscale`, on loopback: their options and output, with Caddy for their TLS proxy.

`tests/support/tunnels.py` puts it on a PATH. Its names end in `.test`, so none of them leads anywhere.
"""

import argparse
import json
import os
import signal
import socket
import ssl
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

FOLDER, PROGRAM = Path(sys.argv[1]), sys.argv[2]


def mode():
    return (FOLDER / f"{PROGRAM}.mode").read_text()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def start_proxy(host, server, appends):
    """`appends`: Cloudflare adds a visitor's address to those that they claim, and Tailscale replaces them."""
    if not (caddy := (FOLDER / "proxy").read_text()):
        return
    (FOLDER / "Caddyfile").write_text(
        f"{{\nadmin off\nlocal_certs\nskip_install_trust\ndefault_bind 127.0.0.1\nauto_https disable_redirects\n"
        f"grace_period 100ms\n}}\n"
        f"https://{host} {{\nreverse_proxy {server} {{\n{'trusted_proxies 127.0.0.0/8' * appends}\n}}\n}}\n"
    )
    home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(FOLDER))
    with (FOLDER / "caddy.log").open("w") as log:
        proxy = subprocess.Popen([caddy, "run"], cwd=FOLDER, env=os.environ | home, stdout=log, stderr=log)
    note(pid=proxy.pid)
    name, port = host.split(":")
    while not (list(FOLDER.rglob(f"{name}.crt")) and answers_tls(name, int(port))):
        assert proxy.poll() is None, "Caddy has ended"
        time.sleep(0.05)


def answers_tls(name, port):
    trust = ssl.create_default_context(cafile=FOLDER / "caddy/pki/authorities/local/root.crt")
    try:
        with socket.create_connection(("127.0.0.1", port)) as plain, trust.wrap_socket(plain, server_hostname=name):
            return True
    except OSError:
        return False


def note(**facts):
    with (FOLDER / "processes").open("a") as processes:
        print(json.dumps(facts), file=processes)


def log(level, text):
    print(time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()), level, text, file=sys.stderr, flush=True)


def cloudflared(arguments):
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--config")
    parser.add_argument("--url", required=True)
    parser.add_argument("--metrics", required=True)
    parser.add_argument("--protocol", default="quic")
    parser.add_argument("--no-autoupdate", action="store_true")
    options = parser.parse_args(arguments)
    log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if mode() == "offline":
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
    host = f"some-quick-words-{os.getpid()}.trycloudflare.test:{free_port()}"
    log("INF", "|  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |")
    log("INF", f"|  https://{host}  |")
    connected = threading.Event()

    class Status(BaseHTTPRequestHandler):
        def do_GET(self):
            status = 503 if self.path == "/ready" and (mode() == "blocked" or not connected.is_set()) else 200
            self.send_response_only(status)
            self.end_headers()
            self.wfile.write(json.dumps({"status": status} if self.path == "/ready" else {"hostname": host}).encode())

    address, port = options.metrics.split(":")
    threading.Thread(target=ThreadingHTTPServer((address, int(port)), Status).serve_forever, daemon=True).start()
    if mode() == "blocked" or (mode() == "no UDP" and options.protocol == "quic"):
        log("ERR", 'Failed to dial a quic connection error="timeout: no recent network activity"')
        log("INF", "Retrying connection in up to 2s")
    else:
        start_proxy(host, options.url, appends=True)
        connected.set()
        log("INF", "Registered tunnel connection")
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # The real one, too, lingers for its open connections.


def tailscale(arguments):
    verb, port = arguments
    assert verb == "funnel"
    if mode() == "Mac app" and os.environ.get("TAILSCALE_BE_CLI") != "1":
        sys.exit("The Tailscale GUI failed to start.")
    if mode() == "logged out":
        sys.exit("Logged out.")
    if mode() == "unapproved":
        print("\nFunnel is not enabled on your tailnet.\nTo enable, visit:\n")
        print("         https://login.tailscale.test/f/funnel?node=n1\n", flush=True)
        while mode() == "unapproved":
            time.sleep(0.05)
        print("Success.")
    if not (lasting := FOLDER / "tailscale.host").exists():
        lasting.write_text(f"attic.tailnet.test:{free_port()}")
    start_proxy(lasting.read_text(), f"127.0.0.1:{port}", appends=False)
    print(f"Available on the internet:\n\nhttps://{lasting.read_text()}/\n|-- proxy http://127.0.0.1:{port}\n")
    print("Press Ctrl+C to exit.", flush=True)


if __name__ == "__main__":
    note(pid=os.getpid(), arguments=sys.argv[2:])
    {"cloudflared": cloudflared, "tailscale": tailscale}[PROGRAM](sys.argv[3:])
    threading.Event().wait()
