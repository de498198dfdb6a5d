"""Every event is declared, has the facts that it declares, and has words."""

import re
from functools import cache
from typing import get_type_hints

import pytest

from pubdice.catalog import GAME_IDS, find_game
from pubdice_site.board.phrases import Scene
from pubdice_site.board.view import find_view
from pubdice_site.templating import PACKAGE
from tests.support.playing import random_match
from tests.support.pseudo import NAMES, in_english, pseudo_language
from tests.support.rare_events import rare_matches

SOUNDS = re.findall(r"^  (\w+): ", next(PACKAGE.rglob("sound.js")).read_text(), re.MULTILINE)

pytestmark = pytest.mark.parametrize("game_id", GAME_IDS)


@cache
def events_of(game_id):
    matches = [*(random_match(game_id, seed) for seed in range(12)), *rare_matches(game_id)]
    return [
        (event, Scene(NAMES, match.setup))
        for match in matches
        for moment in match.history()
        for event in moment.events
    ]


def test_a_game_declares_just_the_events_that_happen(game_id):
    assert {type(event) for event, _ in events_of(game_id)} == set(find_game(game_id).events)


def test_an_event_has_the_facts_that_it_declares(game_id):
    for event in {type(event): event for event, _ in events_of(game_id)}.values():
        declared = get_type_hints(type(event)).keys() - {"kind", "seat", "facts", "KIND"}
        kind, seat, facts = event
        assert (kind, seat) == (event.KIND, event.seat) and kind
        assert facts == {name: getattr(event, name) for name in declared & facts.keys()}


def test_every_event_has_its_words(game_id):
    view = find_view(game_id)
    for event, scene in events_of(game_id):
        text, shout, sound = view.phrase(event, scene)
        assert text[-1:] in ".!?”" and "{" not in text + shout and sound in ("", *SOUNDS), event
    with pseudo_language():
        words = {word for told in events_of(game_id) for word in view.phrase(*told)[:2]}
    typed = {f"“{fact}”" for event, _ in events_of(game_id) for fact in event.facts.values()}
    shown = [
        re.sub("“[^”]*”", lambda found: "" if found[0] in typed else found[0], w) for w in words
    ]
    assert in_english(*shown) == []
