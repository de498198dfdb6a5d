"""`pubdice replay`."""

import io
import json
import subprocess
import sys

import pytest

from pubdice.catalog import GAME_IDS
from pubdice.records import write_record
from pubdice_site.board.view import find_view
from pubdice_tools.cli import main
from tests.support.playing import random_match

YACHT = """game: yacht
players: 2
options: rule-set=score-card upper-bonus=on
6-6-1-2-3; reroll 1-2-3; 2-2-2; score full-house
"""


@pytest.fixture
def replay(monkeypatch, capsys):
    def replay(record, *flags):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(record.encode())))
        return main(["replay", "-", *flags]), *capsys.readouterr()

    return replay


def test_it_tells_the_game_in_words(replay):
    assert replay(YACHT)[1].splitlines() == [
        "Yacht, 2 players, Three or four alike: Only those dice, Number bonus: On",
        "Player 1 rolls 6, 6, 1, 2 and 3.",
        "Player 1 keeps 6 and 6, and rolls 2, 2 and 2.",
        "Player 1 scores 25 in Full House.",
        "",
        "Player 1: 25 points",
        "Player 2: 0 points",
        "Player 2 is next.",
    ]


def test_a_last_decision_without_its_dice_is_only_checked(replay):
    status, out, _ = replay(YACHT + "1-1-2-3-4; reroll 1", "--json")
    expected = {"game": "yacht", "scores": [25, 0], "next": 2, "places": None}
    assert (status, json.loads(out)) == (0, expected)


def test_the_story_tells_a_decision_that_waits_for_its_dice(replay):
    assert "Player 2 chooses “reroll 1”, and" in replay(YACHT + "1-1-2-3-4; reroll 1")[1]


def test_the_story_tells_the_letters_and_answers_that_the_table_could_not_see(replay):
    header = "game: letter-rip\nplayers: 2\noptions: entry=in-turn\n"
    steps = 'EBACUEJMTM; PSLBGTAMCD; category tv; seal "" "Bart Simpson"' + ' ""' * 8
    story = replay(header + steps)[1]
    assert "The dice show E, B, A, C, U, E, J, M, T and M." in story
    assert "Player 1 writes “Bart Simpson” in row 2." in story


def test_a_bad_step_is_named_with_its_reason(replay):
    status, out, error = replay(YACHT + "1-1-2-3-4; reroll 6", "--json")
    assert (status, out) == (1, "")
    assert "Step 6" in error and "reroll 6" in error and "reroll 1" in error


def test_a_missing_file_is_one_line(tmp_path, capsys):
    assert main(["replay", str(tmp_path / "none.txt")]) == 1
    assert capsys.readouterr().err.endswith("none.txt: No such file or directory\n")


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_it_referees_every_game(replay, game_id):
    match = random_match(game_id, seed=1)
    scores, places = map(list, zip(*match.standings, strict=True))
    result = json.loads(replay(write_record(match), "--json")[1])
    assert (result["scores"], result["places"], result["next"]) == (scores, places, None)
    status, story, _ = replay(write_record(match))
    assert status == 0 and f"Player 1: {find_view(game_id).amount(scores[0])}" in story


def in_a_shell(line, **options):
    command = line.replace("pubdice", f"{sys.executable} -m pubdice_tools.cli")
    return subprocess.run(["sh", "-c", command], capture_output=True, text=True, **options)


def test_closed_input_is_one_line():
    done = in_a_shell("pubdice replay - <&-")
    assert done.returncode == 1
    assert done.stderr.splitlines() == [
        "pubdice: Standard input is closed. Pipe a record in, or name a file."
    ]


def test_a_reader_that_stops_early_is_no_fault():
    long_game = "game: eleven-up; players: 2; options: rounds=unlimited\n" + "5-6\n" * 5000
    done = in_a_shell("pubdice replay - | head -1", input=long_game)
    assert (done.stdout.partition(",")[0], done.stderr) == ("Eleven-Up", "")
