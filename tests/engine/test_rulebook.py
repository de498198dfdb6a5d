"""docs/rules/ agrees with the engine, and defines every ruling that is cited."""

import re
from pathlib import Path

import pytest

from pubdice import GAME_IDS, read_match
from pubdice.catalog import find_game

ROOT = Path(__file__).parents[2]
RULES = ROOT / "docs" / "rules"
RULING = r"[A-Z]{3,6}-\d+"


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_games_page_has_its_options_and_records_that_play(game_id):
    page = (RULES / f"{game_id}.md").read_text("utf-8")
    assert f"]({game_id}.md)" in (RULES / "README.md").read_text("utf-8")
    for option in find_game(game_id).open_options:
        assert f"| `{option.key}` | `{option.default}` |" in page
    for record in re.findall(r"(?m)^    game:.*\n(?:    .*\n)+", page):
        assert read_match(record).plays


def test_every_ruling_that_is_cited_is_defined_once():
    pages = "".join(path.read_text("utf-8") for path in RULES.glob("*.md"))
    defined = re.findall(rf"(?m)^\| ({RULING}) \|", pages)
    files = [
        *ROOT.glob("engine/**/*.py"),
        *ROOT.glob("tests/**/*.py"),
        *ROOT.glob("tests/examples/*"),
    ]
    text = pages + "".join(path.read_text("utf-8") for path in files)
    prefixes = {ruling.partition("-")[0] for ruling in defined}
    cited = {
        r for r in re.findall(rf"(?<![\w-]){RULING}\b", text) if r.partition("-")[0] in prefixes
    }
    assert len(prefixes) > len(GAME_IDS) and sorted(defined) == sorted(cited)
