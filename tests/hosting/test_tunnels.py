"""Choosing, opening and keeping a tunnel, with no server behind it."""

import sys
import threading
from contextlib import closing, contextmanager

import pytest

from qwirkle.hosting import supervisor, tunnel
from qwirkle.hosting.installing import install_line, installed_providers
from qwirkle.hosting.providers import Cloudflared, TailscaleFunnel
from qwirkle.hosting.supervisor import Supervisor
from qwirkle.hosting.tunnel import NoTunnel
from tests.support.tools import free_port, wait_for
from tests.support.tunnels import StandIns


@pytest.fixture
def stand_ins(tmp_path, monkeypatch):
    made = StandIns(tmp_path, ["tailscale", "cloudflared"])
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(supervisor, "LOOK_SECONDS", 0.02)
    monkeypatch.setattr(supervisor, "FIRST_PAUSE_SECONDS", 0.02)
    yield made
    wait_for(lambda: not made.alive(), "the tunnel to end")


def opened(only=None, say=lambda _: None):
    with closing(Supervisor(free_port(), say, threading.Event())) as opener:
        return opener.open(installed_providers(only))


@contextmanager
def kept(only):
    """Gives the list of the addresses that are told."""
    told, stop = [], threading.Event()
    with closing(Supervisor(free_port(), lambda _: None, stop)) as opener:
        opener.open(installed_providers(only))
        thread = threading.Thread(target=opener.keep, args=[told.append])
        thread.start()
        try:
            yield wait_for(lambda: told, "the first address")
        finally:
            stop.set()
            thread.join()


def test_the_lasting_address_is_preferred_unless_the_other_is_asked_for(stand_ins):
    assert [opened().lasting, opened("cloudflared").lasting] == [True, False]


def test_a_tailscale_that_is_logged_out_gives_way_to_cloudflared_and_says_why(stand_ins):
    stand_ins.set_mode("tailscale", "logged out")
    said = []
    assert not opened(say=said.append).lasting
    assert said[1] == 'tailscale ended before its tunnel was open, and said "Logged out".'


def test_cloudflared_gets_through_where_udp_is_blocked(stand_ins, monkeypatch):
    monkeypatch.setattr(tunnel, "READY_SECONDS", 20)
    stand_ins.set_mode("cloudflared", "no UDP")
    assert opened("cloudflared").root.startswith("https://")


def test_tailscales_app_for_the_mac_is_found_and_used_as_a_command(stand_ins, monkeypatch):
    app = stand_ins.folder / "Applications/Tailscale.app/Contents/MacOS/Tailscale"
    app.parent.mkdir(parents=True)
    (stand_ins.folder / "tailscale").rename(app)
    monkeypatch.setattr(TailscaleFunnel, "places", [f"{stand_ins.folder}{place}" for place in TailscaleFunnel.places])
    stand_ins.set_mode("tailscale", "Mac app")
    assert opened().lasting


def test_tailscales_link_for_approval_is_shown_and_waited_for(stand_ins):
    def approve(sentence):
        if sentence.endswith(" https://login.tailscale.test/f/funnel?node=n1"):
            stand_ins.set_mode("tailscale", "working")

    stand_ins.set_mode("tailscale", "unapproved")
    assert opened(say=approve).root.startswith("https://attic.tailnet.test:")


def test_a_tunnel_that_has_an_address_but_never_gets_ready_is_given_up(stand_ins, monkeypatch):
    class Spoken(Cloudflared):
        def root(self, said):
            """The wait lasts until the program is up, however busy the machine is."""
            wait_for(lambda: "Retrying" in run._said(), "the program to start")
            return super().root(said)

    monkeypatch.setattr(tunnel, "READY_SECONDS", 0)
    stand_ins.set_mode("cloudflared", "blocked")
    with closing(run := tunnel.Tunnel(Spoken(), free_port())), pytest.raises(NoTunnel) as failure:
        run.wait_until_ready(threading.Event(), print)
    assert str(failure.value).startswith('cloudflared opened no tunnel within 0 seconds, and said "Failed to dial')


def test_a_program_that_cannot_run_is_named_with_the_reason(stand_ins):
    (stand_ins.folder / "cloudflared").write_bytes(b"\0 made for another processor")
    with pytest.raises(NoTunnel, match=r"cloudflared ended .*Exec format error"):
        opened("cloudflared")


def test_a_tunnel_that_runs_on_without_its_connection_is_replaced(stand_ins, monkeypatch):
    with kept("cloudflared") as told:
        stand_ins.set_mode("cloudflared", "blocked")
        monkeypatch.setattr(supervisor, "LOST_AFTER_SECONDS", 0)
        wait_for(lambda: told[1:], "the loss")
        monkeypatch.setattr(supervisor, "LOST_AFTER_SECONDS", 90)
        stand_ins.set_mode("cloudflared", "working")
        wait_for(lambda: told[2:], "the next tunnel")
    old, gap, new = told
    assert (gap, old == new) == (None, False)


def test_a_lasting_address_stays_in_links_while_its_tunnel_is_started_again(stand_ins):
    with kept("tailscale") as told:
        stand_ins.kill_latest()
        wait_for(lambda: told[1:], "the next tunnel")
    assert (len(stand_ins.runs()), told[1]) == (2, told[0])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can end a process with its parent")
def test_a_kill_that_hits_all_our_processes_at_once_leaves_no_tunnel_behind(stand_ins):
    with closing(run := tunnel.Tunnel(Cloudflared(), free_port())):
        run.wait_until_ready(threading.Event(), print)
        run._process.kill()
        wait_for(lambda: not stand_ins.alive(), "the tunnel to end")


def test_the_rules_of_the_hosts_other_tunnels_are_left_out(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / ".cloudflared").mkdir()
    (tmp_path / ".cloudflared/config.yml").write_text("ingress:\n- service: http_status:404\n")
    assert Cloudflared().arguments(8000)[:2] == ["tunnel", "--config"]


@pytest.mark.parametrize(
    ("system", "machine", "brew", "part"),
    [
        ("win32", "AMD64", False, "winget install --id Cloudflare.cloudflared"),
        ("darwin", "arm64", True, "brew install cloudflared"),
        ("darwin", "x86_64", False, "/cloudflared-darwin-amd64.tgz"),
        ("linux", "x86_64", False, "/cloudflared-linux-amd64 "),
        ("linux", "aarch64", False, "/cloudflared-linux-arm64 "),
    ],
)
def test_the_line_that_installs_a_tunnel_fits_the_system(tmp_path, monkeypatch, system, machine, brew, part):
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "brew").touch(mode=0o755 if brew else 0o644)
    assert part in install_line(system, machine)
