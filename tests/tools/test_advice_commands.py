"""`pubdice advise`, `pubdice simulate` and the cache of tables."""

import gzip
import json

import pytest

from pubdice_tools.cli import main
from pubdice_tools.solvers import all_tables
from pubdice_tools.strength import row


@pytest.fixture
def advised(tmp_path, capsys):
    def run(text, *flags, encoding="utf-8"):
        path = tmp_path / "game.txt"
        path.write_text(text, encoding)
        status = main(["advise", str(path), *flags])
        out, err = capsys.readouterr()
        return err if status else json.loads(out) if flags else out

    return run


def test_advise_lists_a_lone_roll(advised):
    assert advised("game: crag\nplayers: 1", "--json") == {
        "objective": "expected-score",
        "exact": True,
        "moves": [{"step": "roll", "value": pytest.approx(149.8476, abs=1e-4)}],
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_advised_steps_are_best_first_and_can_be_played(advised, encoding):
    record = "game: shut-the-box\nplayers: 2\nthrow 2; 4-5"
    moves = advised(record, "--json", encoding=encoding)["moves"]
    values = [move["value"] for move in moves]
    assert (moves[0]["step"], len(moves), values) == ("strike 9", 5, sorted(values))
    for move in moves:
        then = advised(f"{record}; {move['step']}", "--json")["moves"][0]
        assert then["value"] == pytest.approx(move["value"], abs=1e-4)


def test_a_decision_that_waits_for_its_dice_leaves_only_the_roll(advised):
    record = "game: crag\nplayers: 1\n4-4-1"
    values = {move["step"]: move["value"] for move in advised(record, "--json")["moves"]}
    waiting = advised(f"{record}; reroll 4", "--json")
    assert waiting["moves"] == [{"step": "roll", "value": values["reroll 4"]}]


def test_a_game_of_pure_chance_gets_an_estimate(advised):
    advice = advised("game: help-your-neighbor\nplayers: 2", "--json")
    assert (advice["objective"], advice["exact"]) == ("chance-of-winning", False)
    assert advice["moves"] == [{"step": "roll", "value": pytest.approx(0.5, abs=0.05)}]


def test_advise_in_words(advised):
    lines = advised("game: ship-captain\nplayers: 1\noptions: rounds=1\n1-1-1-1-1; 6-5-4-1-6")
    assert [" ".join(line.split()) for line in lines.splitlines()[:3]] == [
        "Seat 1: expected final score (exact)",
        "reroll 1 9.50 best",
        "stand 7.00 2.50 worse",
    ]


def test_advise_refuses_a_finished_game(advised):
    assert "The game is over" in advised("game: general\nplayers: 1\n1-1-1-1-1")


def test_simulate_is_repeatable_and_reports_by_seat(capsys):
    def run(seed):
        flags = f"--seats expert,novice --games 40 --seed {seed} --option rounds=3 --json"
        assert main(["simulate", "shut-the-box", *flags.split()]) == 0
        out, err = capsys.readouterr()
        assert not err
        return json.loads(out)

    result = run(1)
    assert result == run(1)
    assert result["mean_scores"] != run(-1)["mean_scores"]
    assert 20 < result["mean_scores"][0] < result["mean_scores"][1]
    assert result["win_shares"][0] > result["win_shares"][1]
    assert sum(result["win_shares"]) == pytest.approx(1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("ludo", "no game “ludo”"),
        ("crag --seats expert,wizard", "no level “wizard”"),
        ("farkl --seats expert", "2 to 8 players"),
        ("crag --games 0", "--games takes"),
        ("yacht --option straights=odd", "cannot be “odd”"),
    ],
)
def test_simulate_names_what_is_wrong(capsys, arguments, cause):
    assert main(["simulate", *arguments.split()]) == 1
    assert cause in capsys.readouterr().err


def test_the_strength_table_has_a_score_for_each_side():
    name, *cells = row("hooligan", 4).strip("| ").split(" | ")
    assert (name, ["%" in cell for cell in cells]) == ("Hooligan", [False, True] * 2)


def test_the_tables_fit_their_budget():
    assert sum(len(gzip.compress(table)) for table in all_tables().values()) < 2_500_000


def test_simulate_refuses_a_game_that_computers_cannot_play(capsys):
    assert main(["simulate", "letter-rip", "--option", "entry=aloud"]) == 1
    assert "cannot read its answers aloud" in capsys.readouterr().err
