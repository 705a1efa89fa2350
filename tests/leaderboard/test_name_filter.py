from importlib import import_module

import pytest

from arcade.leaderboard.name_filter import NameFilter

FILTER = NameFilter()
RUDE = """
    FUCK, F U C K, f.u.c.k, FU CK, xXFUCKXx, FUUUCK, FVCK, F*CK, fück, MOTHERFUCKER, SH1T, 5HIT, S H 1 T,
    BULLSHIT, B1TCH, ASS, A55, A S S, @$$, BIGASS, ASSSS, ASS123, KISS MY ASS, DICKHEAD, MRDICK, C0CK,
    BIGCOCK, P3N15, N1GG3R, HITLER, SEX69, 8OOBS, HANCOCKCUNT, ＦＵＣＫ, СОСК, 🖕, SİKTİR, S1KT1R, S İ K,
    HASSİKTİR, OROSPU, 0R0SPU, O R O S P U, AMK, A.M.K, AMINAKOYIM, AMCIK, YARRAK, Y4RR4K, GÖT, GÖTVEREN, PİÇ,
    İBNE, KAHPE, ALİSİKERİM, IŞIKSİKTİR, PEZEVENK
"""  # noqa: RUF001
ORDINARY = """
    SCUNTHORPE, CASSANDRA, CASS, BASS, GLASS, CLASSIC, ASSAD, HASSAN, HANCOCK, PEACOCK, DICKENS, ESSEX,
    SUSSEX, SEXTON, TITUS, TITAN, ANALISE, ANA LEE, JOSH ITO, MATT WATSON, YAMASHITA, GRAPE, NIGEL, CUMMINGS,
    CUMHUR, NAZİF, NAZIM, BOB, IŞIK, IŞIL, AŞIK, UFUK, AMİNA, AMİNE, KAMİL, SAMİ, GÖKHAN, SIDIKA, BAYRAK, KOÇ,
    EPIC, MARGOT, Gallery 455, R2D2, ???
"""


def names(text):
    return [name.strip() for name in text.split(",")]


def test_rude_names_are_refused_however_they_are_spelled():
    assert [name for name in names(RUDE) if not FILTER.is_rude(name)] == []


def test_names_that_merely_contain_the_letters_pass():
    assert [name for name in names(ORDINARY) if FILTER.is_rude(name)] == []


@pytest.mark.parametrize(("locale", "refused"), [("en_US", []), ("en_GB", []), ("tr_TR", ["Nazi", "Yosma"])])
def test_the_common_names_of_a_country_pass(locale, refused):
    people = import_module(f"faker.providers.person.{locale}").Provider
    assert sorted(filter(FILTER.is_rude, {*people.first_names, *people.last_names})) == refused


def test_added_words_are_refused_in_the_same_ways():
    is_rude = NameFilter(["Müdür", "zq", "67"]).is_rude
    assert [name for name in ("MUDUR", "XMÜDÜRX", "M U D U R", "Z Q", "67", "AZQA") if not is_rude(name)] == ["AZQA"]
