"""The advisers against values worked out without them."""

from dataclasses import replace
from fractions import Fraction
from functools import cache

import pytest

from pubdice.advice import TURN_POINTS, WINNING, advise, advise_to_win, prepare
from pubdice.games import everest
from pubdice.games.everest import Columns
from pubdice.kit.hands import without
from pubdice.kit.seats import Turn
from pubdice.protocol import Play
from pubdice_tools.solvers import solved_table
from pubdice_tools.solvers.everest import exact
from tests.engine.advice.search import (
    at,
    exact_values,
    final_score,
    final_share,
    new_match,
    outcomes,
)


def agrees(advice, expected, within=1e-4):
    assert advice.exact
    assert dict(advice.moves) == pytest.approx(expected, abs=within)


def sheet_with(game_id, *empty):
    state = new_match(game_id).state
    names = ["ones", "twos", "threes", "fours", "fives", "sixes", "hooligan"]
    if game_id != "hooligan":
        names = [box.name for box in state.rules.boxes]
    assert set(empty) <= set(names)
    return tuple(None if name in empty else 1 for name in names)


def late_sheet(game_id, options, empty, **changes):
    boxes = sheet_with(game_id, *empty.split())
    turn = Turn(0, len(boxes) + 1 - boxes.count(None))
    return new_match(game_id, 1, options, sheets=(boxes,), turn=turn, **changes)


@pytest.mark.parametrize(
    ("game_id", "options", "expected"),
    [
        ("crag", "", 149.8476),
        ("yacht", "rule-set=score-card", 219.4491),
        ("shut-the-box", "", 11.7430),
    ],
)
def test_a_solo_game_is_worth_the_independent_figure(game_id, options, expected):
    advice = advise(new_match(game_id, 1, options), solved_table)
    assert advice.exact
    assert advice.best.value == pytest.approx(expected, abs=1e-4)


def test_yacht_with_the_bonus_and_extra_yachts_is_worth_verhoeffs_figure():
    options = "held-dice=free upper-bonus=on extra-yachts=on"
    advice = advise(new_match("yacht", 1, options), solved_table)
    assert advice.exact
    assert advice.best.value == pytest.approx(254.5896, abs=0.01)


@pytest.mark.parametrize(
    ("options", "boxes", "thrown"),
    [
        ("upper-bonus=on", (3, 6, 9, None, 15, 18, 0, 0, 0, 0, 0, 0, None), (1, 4, 4, 6, 6)),
        (
            "upper-bonus=on extra-yachts=on",
            (3, 6, 9, None, 15, 18, 0, 0, 0, 0, None, 50, 9),
            (4,) * 5,
        ),
        ("upper-bonus=on extra-yachts=on", (3, 6, None, 12, 15, 18, *[0] * 5, None, 9), (3,) * 5),
        ("extra-yachts=on rule-set=score-card", (0,) * 8 + (None, None, 0, 0, 9), (2, 2, 2, 2, 5)),
    ],
)
def test_yachts_bonuses_agree_with_a_search(options, boxes, thrown):
    position = {"sheets": (boxes,), "turn": Turn(0, 12), "rolls": 2, "thrown": thrown}
    match = new_match("yacht", 1, f"held-dice=free {options}", **position)

    def tidy(state):
        return replace(state, held=(), thrown=state.hand)

    def alike(state, move):
        if move.verb != "reroll":
            return state, move
        return replace(state, held=(), thrown=without(state.hand, move.args))

    advice = advise(match, solved_table)
    assert advice.exact
    for play, value in exact_values(match, final_score(match.game), max, tidy, alike).items():
        assert advice.value(play) == pytest.approx(value, abs=0.005)


def first_roll(*faces):
    return {"rolls": 1, "thrown": faces}


def second_roll(held, thrown):
    return {"rolls": 2, "held": held, "thrown": thrown}


@pytest.mark.parametrize(
    ("game_id", "options", "empty", "position"),
    [
        ("crag", "", "crag twos", first_roll(2, 5, 5)),
        ("general", "wild-aces=on big-general=off", "straight", second_roll((1, 3), (4, 5, 5))),
        ("yacht", "", "four-of-a-kind", first_roll(2, 2, 2, 6, 6)),
        ("yacht", "straights=classic", "little-straight", second_roll((2, 6), (3, 4, 4))),
        ("yacht", "rule-set=score-card", "three-of-a-kind", second_roll((1, 1), (4, 6, 6))),
        ("hooligan", "bonus-rolls=spare-rolls", "threes", second_roll((), (3, 3, 3, 3, 5))),
        ("hooligan", "", "hooligan", {"declared": "hooligan", **second_roll((2, 3), (3, 4, 6))}),
    ],
)
def test_sheets_agree_with_a_search(game_id, options, empty, position):
    match = late_sheet(game_id, options, empty, **position)
    agrees(advise(match, solved_table), exact_values(match, final_score(match.game)))


def test_hooligan_counts_its_endless_bonus_rolls():
    match = late_sheet("hooligan", "", "sixes", **second_roll((), (6, 6, 6, 6, 2)))
    score = final_score(match.game)
    expected = exact_values(
        match,
        lambda state: state.points if state.hits > 35 else score(state),
        tidy=lambda state: replace(state, held=(), thrown=()) if state.declared else state,
    )
    agrees(advise(match, solved_table), expected)


@pytest.mark.parametrize("options", ["", "order=strict crew-reroll=both"])
@pytest.mark.parametrize("faces", [(6, 5, 4, 1, 5), (5, 4, 2, 2, 1)])
def test_ship_captain_agrees_with_a_search(options, faces):
    match = new_match("ship-captain", 1, f"rounds=1 {options}")
    match.record(Play(0, "roll", (), faces))
    agrees(advise(match, solved_table), exact_values(match, final_score(match.game)))


def test_later_rounds_add_their_expectation():
    for game_id in ("ship-captain", "shut-the-box"):
        one, three = (advise(new_match(game_id, 1, f"rounds={n}"), solved_table) for n in (1, 3))
        assert three.best.value == pytest.approx(3 * one.best.value)


@pytest.mark.parametrize("split", ["two", "any", "faces"])
@pytest.mark.parametrize("one_die", ["any-time", "after-7-8-9"])
@pytest.mark.parametrize("thrown", [(), (2, 5)])
def test_shut_the_box_agrees_with_a_search(split, one_die, thrown):
    options = f"split={split} one-die={one_die}"
    match = new_match("shut-the-box", 1, options, open=(1, 2, 4, 5, 7), thrown=thrown)
    agrees(advise(match, solved_table), exact_values(match, final_score(match.game), min))


def last_turns():
    for game_id, box, faces in (
        ("crag", "sixes", (1, 6, 2)),
        ("hooligan", "twos", (2, 2, 1, 4, 5)),
    ):
        mine = sheet_with(game_id, box)
        theirs = (12, 0, 0, *mine[3:-1], 1) if game_id == "crag" else (3, 4, *mine[2:])
        theirs = tuple(1 if points is None else points for points in theirs)
        options = "bonus-rolls=spare-rolls" * (game_id == "hooligan")
        turn = Turn(1, len(mine))
        yield new_match(game_id, 2, options, sheets=(theirs, mine), turn=turn, **first_roll(*faces))
    crew = {"rolls": 1, "berths": (6, 5, 4), "loose": (4, 6), "turn": Turn(2, 1)}
    yield new_match("ship-captain", 3, "rounds=1", scores=((11,), (11,), ()), **crew)
    box = {"open": (1, 2, 3, 6, 8), "thrown": (4, 5), "turn": Turn(1, 1)}
    yield new_match("shut-the-box", 2, "", scores=((3,), ()), **box)


@pytest.mark.parametrize("match", list(last_turns()), ids=lambda match: match.game.id)
def test_the_last_turn_agrees_with_a_search_for_the_win(match):
    advice = advise_to_win(match, solved_table)
    assert advice.objective == WINNING
    assert 0 < advice.best.value < 1
    agrees(advice, exact_values(match, final_share(match.game, match.next_seat)))


@pytest.mark.parametrize("extra_roll", ["on", "off"])
@pytest.mark.parametrize("columns", ["in-order", "either"])
def test_everest_agrees_with_a_search(columns, extra_roll):
    start = Columns((), (1, 2, 7, 12)) if columns == "in-order" else Columns((2,), (2, 5, 11))
    options = f"columns={columns} extra-roll={extra_roll}"
    match = new_match("everest", 2, options, columns=(start, Columns()))
    game, roll = match.game, match.moves[0]

    @cache
    def turns(state):
        """Counting this one, with the dice about to be thrown."""
        onward = moving = Fraction(0)
        for chance, thrown in outcomes(game, state, roll):
            if thrown.thrown:
                crossed = (game.apply(thrown, move.play())[0] for move in game.moves(thrown))
                onward += chance * min(map(after_crossing, crossed))
                moving += chance
        return (onward + 1 - moving) / moving

    def after_crossing(state):
        return (state.seat != 0) + turns(replace(state, seat=0)) if state.columns[0].second else 1

    advice = advise(match, solved_table)
    assert advice.exact == (columns == "in-order")
    assert advice.best.value == pytest.approx(turns(match.state), abs=1e-4)


def test_everest_may_start_the_second_column_with_a_spare_die():
    last = Columns((3,), everest.NUMBERS)
    match = new_match("everest", 2, columns=(last, Columns()), thrown=(3, 6, 6))
    advice = advise(match, solved_table)
    assert advice.best.play.args == (3, 12)
    assert advice.best.value == pytest.approx(1 + exact(match.state.rules)[2][2**11 - 1], abs=1e-4)


def one_step(match, value):
    """For positions too large to search: only true values survive a step through the rules."""
    value = cache(value)
    return {
        move.play(): sum(p * value(after) for p, after in outcomes(match.game, match.state, move))
        for move in match.moves
    }


@pytest.mark.parametrize(
    ("game_id", "options"),
    [
        ("general", ""),
        ("general", "wild-aces=on"),
        ("hooligan", ""),
        ("hooligan", "bonus-rolls=spare-rolls"),
        *(
            ("yacht", f"rule-set={rule_set} held-dice={held} straights={straights}")
            for rule_set in ("booklet", "score-card")
            for held in ("locked", "free")
            for straights in ("runs", "classic")
        ),
    ],
)
@pytest.mark.parametrize("position", [{}, first_roll(5, 5, 5, 5, 2)])
def test_a_blank_sheet_is_a_fixed_point_of_the_rules(game_id, options, position):
    match = new_match(game_id, 1, options + " big-general=off" * (game_id == "general"), **position)
    expected = one_step(match, lambda state: advise(at(match, state), solved_table).best.value)
    agrees(advise(match, solved_table), expected)


@pytest.mark.parametrize("erase_dice", [3, 4])
@pytest.mark.parametrize("totals", [(0, 0), (310, 2390), (2350, 2200), (1200, 40)])
@pytest.mark.parametrize(
    "phase",
    [
        {},
        {"stamps": (2, 6)},
        {"target": 1},
        {"target": 1, "backfired": True},
        {"target": 1, "backfired": True, "stamps": (4,)},
        {"roll_off": (0, 1)},
        {"roll_off": (0, 1), "roll_off_faces": (5,), "seat": 1},
    ],
)
def test_erasies_is_a_fixed_point_of_the_rules(erase_dice, totals, phase):
    totals = (0, 0) if "roll_off" in phase else totals
    match = new_match(
        "erasies", 2, f"erase-dice={erase_dice}", totals=totals, **{"roll_off": (), **phase}
    )
    seat = match.next_seat

    def value(state):
        if state.over:
            return final_share(match.game, seat)(state)
        best = advise(at(match, state), solved_table).best
        return best.value if best.play.seat == seat else 1 - best.value

    agrees(advise(match, solved_table), one_step(match, value))


@pytest.mark.parametrize(
    "options",
    [
        "",
        "scoring=common opening=1000",
        "scoring=big-ones hot-dice=fresh-turn",
        "hot-dice=must-roll opening=350",
        "three-1s=1000 alike=double three-pairs=0 opening=1500",
        "alike=add straight=10000 two-triples=0 hot-dice=must-roll",
        "four-alike=0 five-alike=0 six-alike=50 four-and-a-pair=0 hot-dice=fresh-turn",
    ],
)
@pytest.mark.parametrize("total", [0, 600])
@pytest.mark.parametrize(
    ("dice", "points", "thrown"),
    [
        (6, 0, ()),
        (3, 202, ()),
        (1, 454, ()),
        (5, 2806, ()),
        (2, 350, (1, 5)),
        (4, 150, (1, 4, 4, 4)),
    ],
)
def test_farkl_is_a_fixed_point_of_the_rules(options, total, dice, points, thrown):
    position = {"in_hand": dice, "turn_points": points, "thrown": thrown}
    match = new_match("farkl", 2, options, totals=(total, 0), **position)
    match.resume(replace(match.state, rules=replace(match.state.rules, target=10**6)))

    def value(state):
        to_come = 0 if state.seat else advise(at(match, state), solved_table).best.value
        return state.totals[0] - total + to_come

    advice = advise(match, solved_table)
    assert advice.objective == TURN_POINTS
    agrees(advice, one_step(match, value), within=0.005)


def test_farkl_solves_an_edited_chart_in_steps_and_needs_no_table():
    match = new_match("farkl", 2, "straight=2050")
    steps = sum(1 for _ in iter(lambda: prepare(match), False))
    assert steps > 50 and advise(match, tables=None).exact
    assert not prepare(new_match("farkl", 2, "straight=1500"))


def test_farkl_advice_that_ignores_the_fine_is_an_estimate():
    assert not advise(new_match("farkl", 2, "three-farkls=500"), solved_table).exact


def test_farkl_knows_the_last_turn_of_an_edited_chart():
    position = {"seat": 1, "closer": 0, "in_hand": 1, "turn_points": 950}
    match = new_match("farkl", 2, "three-pairs=0", totals=(10_000, 9_000), **position)
    rolled = Fraction(1, 6) + Fraction(1, 6) * (1 - Fraction(1440, 6**6))
    assert advise(match, solved_table).best.value == pytest.approx(rolled)


def test_farkl_knows_its_chance_in_a_last_turn():
    position = {"seat": 1, "closer": 0, "in_hand": 1, "turn_points": 950}
    advice = advise(new_match("farkl", 2, totals=(10_000, 9_000), **position), solved_table)
    assert (advice.objective, advice.exact) == (WINNING, False)
    # A 1 wins. A 5 draws level with hot dice, and any score from those wins.
    rolled = Fraction(1, 6) + Fraction(1, 6) * (1 - Fraction(1080, 6**6))
    assert dict(advice.moves) == pytest.approx({Play(1, "roll"): rolled, Play(1, "bank"): 0})
