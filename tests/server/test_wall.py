"""The wall page, in Chromium."""

import pytest

from tests.support.browser import browser
from tests.support.processes import eventually
from tests.support.servers import populate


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
