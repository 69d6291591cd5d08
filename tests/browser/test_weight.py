from tests.browser.tour import first_move

BUDGET = 100_000


def test_the_way_from_an_invite_link_to_the_first_move_fits_the_budget(device, server, network):
    _, received = first_move(server, network, device(url=network.url))
    assert 30_000 < received <= BUDGET
