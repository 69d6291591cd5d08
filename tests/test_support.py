import socket
import subprocess
import sys
from pathlib import Path

from tests.support.tools import free_port


def test_no_port_is_given_twice_even_to_another_process_or_while_it_is_in_use():
    ours = [free_port() for _ in range(150)]
    script = "from tests.support.tools import free_port; print(*(free_port() for _ in range(150)))"
    theirs = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[1]).split()
    assert len({*ours, *map(int, theirs)}) == 300
    while (port := free_port()) % 100 == 99:  # The port after a block's last is another process's.
        pass
    with socket.create_server(("127.0.0.1", port + 1)):
        assert free_port() != port + 1
