import re

from typer.testing import CliRunner

from qwirkle.cli.main import app
from tests.support.client import Program, error_of
from tests.support.databases import sql
from tests.support.people import Browser, game_of_two
from tests.support.servers import ThreadServer


def run(database, *arguments):
    result = CliRunner().invoke(app, [*arguments, "--database", database], catch_exceptions=False)
    return result.exit_code, result.output


def test_the_operator_lists_rooms_and_people_and_prints_a_way_back_while_the_server_runs(database):
    with ThreadServer(database) as server:
        ada, _, (host, _) = game_of_two(server.url)
        other = ada.create()
        assert re.search(rf"{other.code} .* lobby +Ada\n{host.code} .* playing +Ada, Ben\n", run(database, "rooms")[1])
        assert "and 1 more" in run(database, "rooms", "--most", "1")[1]
        (person,) = re.findall(r"^(\w+) .* 1 +2 +Ada$", run(database, "people")[1], re.MULTILINE)
        Browser(server.url).join(host.code, "Ada", seat=0)
        status, said = run(database, "way-back", "ada")
        assert (status, person in said) == (1, True)
        for who in [person], ["ADA", "--room", f"https://example.org/r/{host.code}"]:
            (link,) = re.findall(r"http\S+/#device=\S+", run(database, "way-back", *who)[1])
            assert Browser(server.url).use(link).codes() == {host.code, other.code}
            assert error_of(ada.request("POST", "/codes/look", code=link)) == (404, "bad_code")


def test_a_seat_that_has_only_a_token_gets_a_way_back_too(database):
    with ThreadServer(database) as server:
        ada = Program.create(server.url)
        ada.do("add_bot", level="easy")
        ada.do("add_player", name="Kit")
        assert run(database, "way-back", "Ada")[0] == run(database, "way-back", "Easy bot", "--room", ada.code)[0] == 1
        (link,) = re.findall(r"http\S+", run(database, "way-back", "Kit", "--room", ada.code)[1])
        back = Browser(server.url).use(link).at(ada.code)
        assert back.get() == ada.get()
        assert (back.get()["yours"], back.get()["loan"]) == ([0, 2], None)


def test_a_database_that_is_missing_or_of_another_version_is_named_and_left_alone(tmp_path):
    status, said = run(f"sqlite:///{tmp_path}/typo.db", "people")
    assert (status, "typo.db" in said, list(tmp_path.iterdir())) == (1, True, [])
    with ThreadServer() as server:
        assert run(server.database, "rooms") == (0, "This database has no rooms.\n")
        sql(server.database, "UPDATE alembic_version SET version_num = '0001'")
        assert "another version" in run(server.database, "rooms")[1]
