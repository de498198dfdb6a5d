import json

import pytest

from pubdice.records import write_record
from pubdice_tools.cli import main
from tests.support.planted import with_one_mistake


@pytest.fixture
def review(tmp_path, capsys):
    def review(record, *flags):
        (tmp_path / "game.txt").write_text(record)
        return main(["review", str(tmp_path / "game.txt"), *flags]), *capsys.readouterr()

    return review


def test_it_prints_what_the_page_shows(review):
    tablet = with_one_mistake("yacht")
    record = write_record(tablet.match)
    tablet.open(f"#/review/{tablet.open_game.save.id}")
    tablet.wait(1)
    first, second = json.loads(review(record, "--json")[1])["seats"]
    (mistake,) = first["mistakes"]
    assert (mistake["play"], mistake["played"], mistake["against"]) == (
        2,
        "score twos",
        "score yacht",
    )
    assert mistake["cost"] == -first["skill"] and second["mistakes"] == []
    parts = (first[part] for part in ("par", "luck", "skill", "gambled"))
    assert sum(parts) == pytest.approx(first["score"], abs=1e-5)
    assert mistake["why"] in review(record)[1] and mistake["why"] in tablet.text


@pytest.mark.parametrize(
    ("command", "record", "cause"),
    [
        ("review", "game: crag; players: 1; 1-2-3", "not over"),
        ("review", "game: general; players: 2; 2-2-2-2-2", "not solved"),
        ("review", "game: shut-the-box; players: 1; entry: scores; score 7", "sees no dice"),
        ("advise", "game: crag; players: 1; entry: scores", "sees no dice"),
    ],
)
def test_a_game_with_no_advice_to_give_is_refused_with_the_cause(
    tmp_path, capsys, command, record, cause
):
    (tmp_path / "game.txt").write_text(record)
    assert main([command, str(tmp_path / "game.txt")]) == 1
    assert cause in capsys.readouterr().err
