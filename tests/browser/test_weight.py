from tests.browser.tour import first_move

BUDGET = 100_000
READ_RULES = """(css) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return [...sheet.cssRules].map((rule) => rule.cssText.replace(/\\s+/g, " ").replace(/, /g, ","));
}"""


def test_every_style_sheet_is_served_with_the_rules_that_were_written(device, server):
    page, sheets = (
        device().page,
        [file for path, file in server.app.state.files.by_path.items() if path.endswith(".css")],
    )
    for sheet in sheets:
        written, served = (page.evaluate(READ_RULES, css.decode()) for css in (sheet.source, sheet.content))
        assert served == written != []
        assert len(sheet.content) < len(sheet.source)


def test_the_way_from_an_invite_link_to_the_first_move_fits_the_budget(device, server, network):
    _, received = first_move(server, network, device(url=network.url))
    assert 30_000 < received <= BUDGET
