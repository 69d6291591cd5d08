"""`python -m qwirkle`, since Windows may refuse to run the unsigned `qwirkle.exe` that pip makes."""

from qwirkle.cli.main import app

if __name__ == "__main__":
    app(prog_name="qwirkle")
