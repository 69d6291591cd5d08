from tests.browser.tour import first_move

BUDGET = 100_000


def test_the_way_from_an_invite_link_to_the_first_move_fits_the_budget_in_both_directions(device, server, network):
    up, down = first_move(server, network, device(url=network.url))
    assert 30_000 < up + down <= BUDGET, (up, down)
