"""A catalogue alone sets a language's plurals, numbers, lists and dates."""

from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from pubdice.protocol import Refused
from pubdice_site.language import _, amounts, dates, explain, formats, markup, messages
from pubdice_site.language.catalogue import key
from pubdice_tools.catalogues import speaking
from pubdice_tools.catalogues.locale_data import patterns

POLISH = """
msgid "{num} point"
msgid_plural "{num} points"
msgstr[0] "{num} punkt"
msgstr[1] "{num} punkty"
msgstr[2] "{num} punktów"

msgctxt "between thousands, as in 1,500"
msgid ","
msgstr "."

msgctxt "before decimals, as in 2.75"
msgid "."
msgstr ","

msgctxt "a list"
msgid "{most} and {last}"
msgstr "{most} i {last}"

msgctxt "a date"
msgid "{weekday} {day} {month} {year}"
msgstr "{day}. {month} {year}"

msgid "No die shows {face}."
msgstr "Żadna kość nie ma {face}."
"""


@pytest.fixture
def polish():
    file = BytesIO()
    write_mo(file, read_po(BytesIO(POLISH.encode()), locale="pl"))
    messages.use(GNUTranslations(BytesIO(file.getvalue())))
    yield
    messages.use(messages.English())


def test_in_another_language(polish):
    assert list(map(amounts.points, (1, 3, 1500))) == ["1 punkt", "3 punkty", "1.500 punktów"]
    assert (formats.number(1234.5, 2), formats.listed([1, 2, 3])) == ("1.234,50", "1, 2 i 3")
    assert dates.day(1_800_014_400) == "15. January 2027"
    refusal = Refused("{cause}", cause=Refused("No die shows {face}.", face=7))
    assert (explain(refusal), str(refusal)) == ("Żadna kość nie ma 7.", "No die shows 7.")


def test_in_english():
    places = [formats.ordinal(place) for place in (1, 2, 3, 4, 11, 21)]
    assert places == ["1st", "2nd", "3rd", "4th", "11th", "21st"]
    assert [formats.percent(chance) for chance in (0, 0.001, 0.999, 1)] == [
        "0%",
        "1%",
        "99%",
        "100%",
    ]


@pytest.mark.parametrize(("code", "between"), [("fr", ":"), ("fi", ".")])
def test_babel_gives_the_pattern_of_a_time(code, between):
    found = patterns(Locale(code))[key("{hours}:{minutes}", "a time, on a 24-hour clock")]
    assert found == f"{{hours}}{between}{{minutes}}"


def test_peoples_text_stays_text():
    assert _("{name} wins!", name="{x} <b>") == "{x} <b> wins!"
    assert markup.gettext('<b>"{name}"</b>', name="<i>{x}") == "<b>&#34;&lt;i&gt;{x}&#34;</b>"


@pytest.mark.parametrize(("name", "joined"), [("Ian", "e"), ("Inés", "e"), ("Hierro", "y")])
def test_spanish_changes_its_and_before_the_sound_of_i(name, joined):
    with speaking("es"):
        assert formats.listed(["Ana", name]) == f"Ana {joined} {name}"
