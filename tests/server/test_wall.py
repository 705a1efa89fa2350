"""The wall page, in Chromium."""

from urllib.parse import quote

import pytest

from tests.support.browser import browser
from tests.support.processes import eventually
from tests.support.servers import populate, scores_command


@pytest.mark.outside
def test_the_wall_keeps_names_as_text_fits_any_screen_and_outlives_its_server(own_server, tmp_path):
    populate(own_server)
    names = ["<img src=x id=pwn>", "W" * 20]
    for name in names:
        own_server.post("device", name, "1e400")
    with browser(f"{own_server.address}/?lang=tr") as page:
        assert eventually(lambda: page.texts("#planet .name"))[:2] == names
        assert (page.run("return document.querySelector('#pwn')"), page.texts("#planet .score")[0]) == (
            None,
            "1.00e400",
        )
        overflows = """return [document.documentElement, ...document.querySelectorAll('header, section, li')]
            .filter(e => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 2)
            .map(e => e.tagName)"""
        for size in ((1920, 1080), (1080, 1920), (1024, 768)):
            page.resize(size)
            eventually(lambda: page.run(overflows) == [])
            page.picture().save(tmp_path / "wall-{}x{}.png".format(*size))
        own_server.kill()
        eventually(lambda: page.texts("#status") == ["Yeniden bağlanıyor…"])
        own_server.start()
        own_server.post("new", "NEW", "1e500")
        eventually(lambda: page.texts("#planet .news .name") == ["NEW"] and page.texts("#status") == ["Canlı"])


@pytest.mark.outside
def test_the_wall_takes_a_title_and_boards_hides_empty_ones_and_turns_pages(own_server, tmp_path):
    def shown():
        return page.run("return [...document.querySelectorAll('section')].filter(e => !e.hidden).map(e => e.id)")

    title = "<i>Bilim Müzesi</i>"
    with browser(f"{own_server.address}/?boards=planet,chess,jewels,jewels-daily30&title={quote(title)}") as page:
        eventually(lambda: "chess" in "".join(page.texts("#problem")))
        assert (page.texts("#title"), shown(), page.run("return document.querySelector('#empty').hidden")) == (
            [title],
            [],
            False,
        )
        page.picture().save(tmp_path / "empty.png")
        own_server.ask("PUT", "/v1/usage", {"name": "<b>Gallery 2"}, "kiosk")
        own_server.post("kiosk", "???", 10**30)
        eventually(lambda: page.texts(".kiosk .name") == ["<b>Gallery 2"])
        assert shown() == ["planet"]
        page.picture().save(tmp_path / "one.png")
        scores_command(own_server.database, "block", "--containing", "gallery")
        eventually(lambda: page.texts(".name") == ["???"])
        populate(own_server)
        page.run("document.querySelector('main').style.width = '70rem'")
        pages = set()
        eventually(lambda: {("planet", "jewels"), ("jewels-daily30",)} <= pages, lambda: pages.add(tuple(shown())))
        page.picture().save(tmp_path / "paged.png")
