"""The screens that are not boards fit a phone and the lowest tablet, in every language."""

import pytest

from e2e.static_render import PHONE, UNDER_TOOLBARS, biggest_table
from e2e.test_access import other_screens
from pubdice_tools import catalogues
from tests.support.nights import begin, crowded_night
from tests.support.pads import pad_screens
from tests.support.sampling import sampled
from tests.support.stores import troubled_screens
from tests.support.tablet import LONG_NAMES, Tablet


def pages():
    """Each with whether it may scroll on a tablet."""
    for name, html in crowded_night().items():
        yield html, name.startswith("/")
    for html in (*other_screens(), *troubled_screens().values()):
        yield html.replace("<details", "<details open"), True
    for game_id in ("yacht", "farkl"):
        for html in pad_screens(game_id, biggest_table(game_id)):
            yield html.replace("<tbody", "<tbody data-layered"), True
    yield Tablet().start("shut-the-box", LONG_NAMES[:2], pad=True).finish().html, False

    tablet = begin(LONG_NAMES[:3], "length-180")
    tablet.open("#/night")
    swap = [control.id for control in tablet.controls() if control.do == "swap"][-1]
    yield tablet.type(swap, "ship-captain").html, True


@pytest.mark.parametrize("code", sampled(["en", *catalogues.codes()], ["de"]))
def test_the_pages_fit(studio, code):
    with catalogues.speaking(code), studio.marked_as(code):
        shown = list(pages())
        found = [
            (size, fault)
            for size in (PHONE, UNDER_TOOLBARS[0])
            for html, scrolls in shown
            for fault in studio.misfits(html, size, scrolls)
        ]
    assert not found, "\n".join(map(str, found))


@pytest.mark.thorough
def test_the_pages_fit_an_upright_tablet_with_larger_text(studio):
    with studio.set_to(text="larger"):
        found = studio.misfits_of_each([html for html, _ in pages()], (768, 1024), scrolls=True)
    assert not any(found), [faults for faults in found if faults]
