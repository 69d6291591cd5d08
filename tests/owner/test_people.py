"""What the owner sees of people, and can do about them."""

from concurrent.futures import ThreadPoolExecutor

from qwirkle.identity.storage.tables import credentials, persons
from tests.support.circles import Fellow
from tests.support.client import error_of
from tests.support.databases import transaction
from tests.support.owners import Owner
from tests.support.people import Browser, game_of_two


def test_people_are_listed_with_their_guests_from_rooms_and_circles_and_their_devices(server, owner):
    ada = Fellow.found(server.url)
    ada.do("add_guest", name="Kit")
    ben = ada.bring("Ben")
    ben.another_device()
    room = ben.create("Ben")
    room.do("add_player", name="Pip")
    ada.join(room.code, "Ada").do("add_player", name="kit")
    listed = {each["name"]: each for each in owner.get("/people")["people"]}
    facts = {
        name: (each["guests"], len(each["devices"]), each["circles"], each["company"]) for name, each in listed.items()
    }
    assert facts == {
        "": ([], 1, [], []),
        "Ada": (["Kit"], 1, ["The family"], ["Ben", "Pip"]),
        "Ben": (["Pip"], 2, ["The family"], ["Ada", "kit"]),
    }
    assert [name for name, each in listed.items() if each["owner"] and each["you"]] == [""]
    assert owner.get("/people?find=%20BE") == {"people": [listed["Ben"]], "total": 1}
    assert owner.call("GET", owner.path_of("Ben")) == listed["Ben"]


def test_a_sent_link_works_once_and_a_device_can_be_signed_out_and_its_person_removed(server, owner):
    ada, ben, (host, _) = game_of_two(server.url)
    path = owner.path_of("Ben")
    link = owner.post(f"{path}/links")
    phone = Browser(server.url).use(link["url"])
    assert (link["name"], phone.codes(), phone.home()["me"]["owner"]) == ("Ben", {host.code}, False)
    assert error_of(ada.request("POST", "/codes/look", code=link["url"])) == (404, "bad_code")

    assert error_of(owner.request("DELETE", f"{path}/devices/{ada.id}")) == (404, "no_such_device")
    owner.call("DELETE", f"{path}/devices/{ben.id}")
    assert (error_of(ben.request("GET", "/me")), phone.codes()) == ((401, "signed_out"), {host.code})
    owner.call("DELETE", path)
    assert (error_of(phone.request("GET", "/me")), host.get()["seats"][1]["left"]) == ((401, "signed_out"), True)
    for method, tail in ("GET", ""), ("DELETE", ""), ("POST", "/links"):
        assert error_of(owner.request(method, path + tail)) == (404, "no_such_person")
    for bad in "/people/Ben", "/people/token:00", "/people?find=%00", "/people?skip=-1", "/rooms?person=%00":
        assert error_of(owner.request("GET", f"/server{bad}")) == (422, "malformed")


def test_the_last_owner_stays_and_a_former_one_keeps_no_link_to_others(server, owner):
    owner.create("Olga")
    ada, _, _ = game_of_two(server.url)
    olga = owner.path_of("Olga")
    assert error_of(owner.request("POST", olga, owner=False)) == (409, "last_owner")
    assert error_of(owner.request("DELETE", olga)) == (409, "last_owner")
    assert error_of(owner.request("DELETE", "/me")) == (409, "last_owner")
    owner.post(owner.path_of("Ada"), owner=True)
    to_ben, to_herself = (owner.post(f"{path}/links")["url"] for path in (owner.path_of("Ben"), olga))
    ada.post(olga, owner=False)
    assert error_of(owner.request("GET", "/server")) == (403, "not_owner")
    assert error_of(ada.request("POST", "/codes/look", code=to_ben)) == (404, "bad_code")
    assert ada.post("/codes/look", code=to_herself)["name"] == "Olga"


def test_two_owners_who_unmake_each_other_at_once_leave_one(server, owner):
    owner.create("Olga")
    (ada := Browser(server.url)).create("Ada")
    both = [owner, Owner.of(server, ada.secret)]
    paths = [owner.path_of("Ada"), owner.path_of("Olga")]
    with ThreadPoolExecutor() as pool:
        answers = pool.map(lambda each, path: each.request("POST", path, owner=False).status_code, both, paths)
    assert sorted(answers) == [204, 403]
    assert sorted(each.home()["me"]["owner"] for each in both) == [False, True]


def test_ten_thousand_people_come_a_page_at_a_time(server, owner):
    rows = [{"id": f"person:{n:x}", "name": f"Player {n // 2}", "created_at": n, "version": 0} for n in range(10_000)]
    devices = [
        {"id": f"{n:x}", "secret_hash": f"{n:x}", "person": f"person:{n:x}", "label": "", "added_at": n, "seen_at": n}
        for n in range(10_000)
    ]
    with transaction(server.database) as connection:
        connection.execute(persons.insert(), rows)
        connection.execute(credentials.insert(), devices)
    assert (owner.get()["people"], owner.get()["duplicates"]) == (10_001, 5000)
    page = owner.get("/people?skip=21")
    assert [each["seen_at"] for each in page["people"]] == list(range(9979, 9959, -1))
    assert (len(owner.called("Player 4321")), len(owner.duplicates())) == (2, 5)
