import json
import re
from urllib.parse import urljoin

import httpx

from tests.support.client import HTTP, Player, Program, error_of, table
from tests.support.servers import ThreadServer


def test_fetching_an_invitation_changes_nothing_names_nobody_and_confirms_no_code(server):
    ada = Player.create(server.url, name="Adalbert")
    before, page = ada.get(), HTTP.get(f"{server.url}/r/{ada.code}")
    assert page.text == HTTP.get(f"{server.url}/r/no-such-room-here").text
    assert "Adalbert" not in page.text and ada.get() == before
    assert HTTP.get(re.search(r'og:image"\s+content="([^"]+)', page.text)[1]).headers["content-type"] == "image/png"


def test_a_link_with_a_slash_added_still_leads_to_the_room(server):
    assert HTTP.get(f"{server.url}/r/owl-kite-sofa-moon/", follow_redirects=True).url.path == "/r/owl-kite-sofa-moon"


def test_an_address_that_is_no_routes_leads_a_person_on_and_gives_a_program_its_error(server):
    code, browser = "owl-kite-sofa-moon", {"Accept": "text/html"}
    for path, end in (("/r/", "/"), ("/r", "/"), (f"/R/{code}", f"/r/{code}"), (f"/{code}", f"/r/{code}")):
        assert HTTP.get(server.url + path, follow_redirects=True).url.path == end
    page = HTTP.get(f"{server.url}/no/such/page", headers=browser)
    assert page.status_code == 404 and '"../../assets/' in page.text
    assert error_of(HTTP.get(f"{server.url}/no/such/page")) == (404, "not_found")
    assert error_of(HTTP.get(f"{server.url}/api/{code}", headers=browser)) == (404, "not_found")


def test_the_page_brings_its_first_words_in_the_browsers_language(server):
    for asked, language, join in (("nl, de;q=0.8", "de", "Mitspielen"), ("nl", "en", "Join")):
        page = HTTP.get(server.url, headers={"Accept-Language": asked}).text
        assert json.loads(re.search(f'id="words-{language}">(.*?)</script>', page)[1])["door.join"] == join


def test_pages_are_private_and_ask_nothing_of_another_host(server):
    for path in ("/", "/r/owl-kite-sofa-moon", "/docs"):
        page = HTTP.get(server.url + path)
        policy = page.headers["content-security-policy"]
        assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
        assert (page.headers["referrer-policy"], page.headers["x-robots-tag"]) == ("no-referrer", "noindex")
        links = [urljoin(str(page.url), link) for link in re.findall(r'(?:href|src)="([^"#]+)"', page.text)]
        assert links and all(link.startswith(server.url) and HTTP.get(link).is_success for link in links)


def test_the_pages_files_are_compressed_and_kept_while_views_never_are(server):
    build = server.app.state.files.build
    script = HTTP.get(f"{server.url}/assets/{build}/js/screens-room.js")
    assert script.headers["content-encoding"] == "gzip" and "immutable" in script.headers["cache-control"]
    assert Player.create(server.url).request("GET").headers["cache-control"] == "no-store"
    for path in ("older/js/screens-room.js", f"{build}/%2e%2e/pyproject.toml"):
        assert error_of(HTTP.get(f"{server.url}/assets/{path}")) == (404, "not_found")


def test_a_forged_host_stays_out_of_the_page(server):
    page = HTTP.get(server.url, headers={"Host": '"><script>; script-src *'})
    assert "script-src *" not in page.text + page.headers["content-security-policy"]


def test_another_sites_page_cannot_create_a_room(server):
    for origin, status in (("https://elsewhere.example", 403), ("null", 403), (server.url, 201)):
        body = {"name": "Ada", "variant": "cubes"}
        assert HTTP.post(f"{server.url}/api/rooms", json=body, headers={"Origin": origin}).status_code == status


def test_the_first_releases_cookie_lists_its_seats_and_opens_nothing_by_itself(server):
    (ada, _), other = table(server.url, kind=Program, free_opening=True), Program.create(server.url)
    cookies = {"qwirkle_seats": f"{other.code}.{other.token}~{ada.code}.{ada.token}"}
    with httpx.Client(base_url=f"{server.url}/api", cookies=cookies, trust_env=False) as browser:
        seats = browser.get("/seats").json()["seats"]
        assert [(seat["token"], seat["your_turn"]) for seat in seats] == [(other.token, False), (ada.token, True)]
        assert browser.get(f"/rooms/{ada.code}").status_code == 401
        other.request("DELETE")
        assert [seat["code"] for seat in browser.get("/seats").json()["seats"]] == [ada.code]


def test_metrics_are_off_unless_asked_for(server):
    assert HTTP.get(f"{server.url}/metrics").status_code == 404
    with ThreadServer(metrics=True) as measured, Player.create(measured.url).socket():
        text = HTTP.get(f"{measured.url}/metrics").text
    assert re.search(r"^qwirkle_sockets\{.*\} 1\.0$", text, re.M)
    assert re.search(r"^qwirkle_changes_total\{.*\} 1\.0$", text, re.M)
