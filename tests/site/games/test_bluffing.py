"""Mia and Liar's Dice at the table: the cup keeps its secret, and the call is the show."""

import re

import pytest

from pubdice import read_match
from pubdice_tools.cli import main
from tests.support.tablet import Tablet, text_of

# For each game: its house rules, two ways for the hidden dice to fall, and the taps up to a call.
ROUNDS = {
    "mia": (
        {},
        ((3, 1, 6, 6, 4, 2), (5, 4, 3, 2, 2, 1)),
        "main claim-43 other-0 claim-61 undo claim-62 other-0 claim-11",
        "other-1",
    ),
    "liars-dice": (
        {"dice": 2},
        ((1, 1, 2, 3, 6, 6), (4, 5, 5, 2, 3, 1)),
        "main bid-4 count-3 bid-2 undo bid-5 count-4 bid-6",
        "other-0",
    ),
}
both_games = pytest.mark.parametrize("game_id", ROUNDS)


def table(game_id, faces, flat=False, rules=None, players=3, **details):
    tablet = Tablet()
    context = tablet.app.context
    context.last_setup.between_us = flat
    context.last_setup.save()
    for setting, value in (("help", "coach"), ("caller", "on")):
        context.settings.choose(setting, value)
    tablet.start(game_id, players, ROUNDS[game_id][0] if rules is None else rules, **details)
    return tablet.throws(*faces)


def peeked(tablet):
    found = re.search(r'(?s)id="peeked".*?<b>', tablet.html)
    return found and [int(face) for face in re.findall(r'data-face="(\d)"', found[0])]


def all_that_is_shown(tablet):
    """The frames of the board, of a reload, and of every page that tells of this game."""
    address, save_id = tablet.address, tablet.open_game.save.id
    shown = [tablet.seen, vars(tablet.frame), vars(tablet.reload())]
    pages = ("fair/game", "menu", "replay", "result", "review", "print", "story")
    for page in (*(f"{page}/{save_id}" for page in pages), "fair", "history", ""):
        shown.append(vars(tablet.open(f"#/{page}")))
    tablet.open(address)
    shown.append(tablet.app.rescue(ValueError()).html)
    tablet.open(address)
    return shown


@both_games
@pytest.mark.parametrize("flat", [False, True])
def test_two_games_that_differ_only_under_the_cups_look_the_same_until_the_call(game_id, flat):
    _rules, falls, taps, call = ROUNDS[game_id]
    tablets = [table(game_id, faces, flat) for faces in falls]
    for control in taps.split():
        for tablet in tablets:
            tablet.tap(control)
        one, other = map(all_that_is_shown, tablets)
        assert one == other, control
    assert tablets[0].match.plays != tablets[1].match.plays
    one, other = (tablet.tap(call) for tablet in tablets)
    assert one.html != other.html and one.announcement != other.announcement


@both_games
@pytest.mark.parametrize("flat", [False, True])
def test_a_peek_is_loud_and_shows_only_its_own_dice_for_as_long_as_it_lasts(game_id, flat):
    falls = ROUNDS[game_id][1]
    tablets = [table(game_id, faces, flat) for faces in falls]
    for tablet, faces in zip(tablets, falls, strict=True):
        before = tablet.tap("main").html
        frame = tablet.tap("cup-0")
        assert peeked(tablet) == sorted(faces[:2], reverse=True) and "Ann is peeking" in tablet.text
        assert frame.announcement == "Ann is peeking."
        assert [effect["name"] for effect in tablet.effects("sound")] == ["peek"]
        assert ('class="cup-edge' in before) == flat
    one, other = (vars(tablet.send("drop")) for tablet in tablets)
    assert one == other
    tablet.tap("cup-0")
    plays = list(tablet.match.plays)
    tablet.reload()
    assert not peeked(tablet) and tablet.match.plays == plays


def test_lying_flat_a_cup_stays_at_its_players_edge_as_the_page_turns():
    tablet = table("liars-dice", (), flat=True, players=4)
    for taps, annes_edge in ((["main"], "bottom"), (["bid-2"], "right"), (["bid-3"], "top")):
        tablet.tap(*taps, "cup-0")
        assert (
            re.findall(r'id="by-(\w+)"', tablet.html.partition('id="peeked"')[0])[-1] == annes_edge
        )
        tablet.send("drop")


def test_upright_the_large_cup_is_covered_until_its_player_has_the_tablet():
    tablet = table("liars-dice", (1, 1, 2, 3, 6, 6))
    tablet.tap("main", "bid-4")
    assert "Pass to Bo" in tablet.text and 'id="cup"' not in tablet.html
    tablet.tap("take-over-cup", "cup")
    assert peeked(tablet) == [3, 2]


def test_dice_are_read_out_only_on_request_and_never_by_the_caller():
    tablet = table("mia", (5, 3))
    tablet.tap("main", "whisper-0")
    assert tablet.frame.whisper == "5 and 3"
    assert [effect["text"] for effect in tablet.effects("speak")] == ["Ann is peeking."]
    assert not peeked(tablet)


def test_a_computers_cup_cannot_be_lifted_and_it_waits_while_a_person_peeks():
    tablet = table("liars-dice", (), computers={1: "expert"})
    tablet.tap("main", "bid-2")
    assert not tablet.control("cup-1").do and tablet.frame.wake_in
    tablet.send("peek", "1")
    assert not peeked(tablet) and tablet.app.context.notice
    assert tablet.tap("cup-2").wake_in is None
    assert tablet.send("drop").wake_in


def test_undo_never_crosses_a_peek_even_after_a_reload_or_another_undo():
    tablet = table("liars-dice", ())
    tablet.tap("main", "bid-2", "cup-1")
    tablet.send("drop")
    tablet.tap("bid-3")
    tablet.reload()
    tablet.tap("undo")
    tablet.reload()
    assert "peeked" in tablet.control("undo").attributes["data-why"]
    tablet.send("undo")
    assert tablet.match.plays[-1].args == (1, 2)


@both_games
def test_a_call_is_a_show_that_cannot_be_taken_back(game_id):
    _rules, falls, taps, call = ROUNDS[game_id]
    tablet = table(game_id, falls[0])
    tablet.patient = False
    for control in taps.split():
        frame = tablet.tap(control)
        assert frame.solid is None and not frame.lifting
        if tablet.lingering:
            tablet.send("hurry")
    frame = tablet.tap(call)
    assert frame.lifting and frame.tumble > 2 and frame.wake_in > 2
    tallies = text_of(re.search(r'(?s)class="running-count">(.*?)</p>', frame.html)[1])
    assert tallies == {"mia": "42", "liars-dice": "2 2 4"}[game_id]
    tablet.reload()
    assert tablet.control("undo").attributes["data-why"] == "A call cannot be taken back."


def test_one_tap_shakes_every_cup_and_only_legal_bids_are_offered():
    tablet = table("liars-dice", (), computers={2: "novice"})
    tablet.tap("main", "count-5", "bid-5")
    assert [len(play.faces) for play in tablet.match.plays] == [2, 2, 2, 0]
    offered = [c.id for c in tablet.controls() if c.id.startswith(("count-", "bid-"))]
    assert offered == ["count-5", "count-6", "bid-6"]


ENDINGS = {
    "mia": (
        "lives=1",
        "4-1; claim 42; roll; 3-1; claim 65; roll; 3-2; claim 66; call",
        "Boldest bluff: Bo claimed 65 with only 31.",
    ),
    "liars-dice": (
        "dice=1",
        "2; 3; bid 1-4; bid 2-5; bid 2-6; call",
        "Boldest bluff: Bo bid 2 dice showing 5, when the count was 0.",
    ),
}


@both_games
def test_afterwards_the_story_tells_the_boldest_bluff_and_the_replay_hides_nothing(game_id):
    options, steps, bluff = ENDINGS[game_id]
    match = read_match(f"game: {game_id}\nplayers: 2\noptions: {options}\n{steps}")
    tablet = Tablet().start(game_id, 2, match.setup.rules).played(match.plays)
    save_id = tablet.open_game.save.id
    assert bluff in text_of(tablet.open(f"#/story/{save_id}").html)
    assert "No sign of bias" in text_of(tablet.open(f"#/fair/game/{save_id}").html)
    tablet.open(f"#/replay/{save_id}")
    frame = tablet.tap("other-1")
    faces = match.plays[0].faces
    assert frame.announcement.startswith(f"Ann rolls {' and '.join(map(str, faces))}.")
    assert all(f'data-face="{face}"' in frame.html for face in faces)


def test_the_replay_command_tells_the_hidden_dice(tmp_path, capsys):
    (path := tmp_path / "game.txt").write_text("game: mia\nplayers: 2\n3-1; claim 43; call")
    assert main(["replay", str(path)]) == 0
    told = capsys.readouterr().out
    assert "Player 1 rolls 3 and 1." in told and "Player 1: 2 lives" in told
