"""Everest's view: a player's numbers as camps on a mountain, above the sets that a throw makes."""

from typing import Any, NamedTuple

from pubdice.games import everest
from pubdice.games.everest import BOXES, DICE, NUMBERS, Columns, Crossed, Numbers, State, Stuck
from pubdice.kit.sums import chance_to_make, dice_for
from pubdice.match import Match
from pubdice.protocol import Faces, Setup
from pubdice_site.board.paper import Line, Paper
from pubdice_site.board.position import Button, Position, Tap
from pubdice_site.board.view import Board, View
from pubdice_site.games.everest import mountain
from pubdice_site.games.everest.coaching import COACHING
from pubdice_site.games.everest.words import ABOUT, FEW, HOUSE_RULES, amount, cross_label, phrase
from pubdice_site.language import _, ngettext, pgettext
from pubdice_site.language.formats import either, listed, percent, series
from pubdice_site.widgets.sums import Making, how_to_make, made_only, the_chance_is


class Camp(NamedTuple):
    flank: int
    number: int
    at: str
    look: str
    """One of "crossed", "latest" (just crossed), "offered", "picked", "open" and "later"."""
    tap: Tap | None


class Crossing(NamedTuple):
    numbers: Numbers
    dice: tuple[Faces, ...]
    tap: Tap | None
    partial: bool
    """Another set crosses off all of these, and more."""

    @property
    def spoken(self) -> str:
        sums = (
            _("{number} from {faces}", number=number, faces=listed(faces))
            for number, faces in zip(self.numbers, self.dice, strict=True)
        )
        return cross_label(series(sums))


def _crossings(position: Position[State]) -> list[Crossing]:
    choices = everest.choices(position.state)
    return [
        Crossing(
            numbers,
            dice_for(numbers, position.state.thrown),
            position.tap(position.offered("cross", *numbers)),
            partial=any(set(numbers) < set(other) for other in choices),
        )
        for numbers in choices
    ]


def _camps(position: Position[State], crossings: list[Crossing]) -> list[Camp]:
    state, seat = position.state, position.player.seat
    columns = state.columns[seat]
    results = [everest.after_crossing(state.rules, columns, c.numbers) for c in crossings]
    own = (event for event in position.happened(Crossed) if event.seat == seat)
    latest = next(((event.first, event.second) for event in own), ((), ()))
    camps, picked = [], position.picked("numbers")
    for side, flank in enumerate(mountain.FLANKS):
        waiting = side and columns.first and not state.rules.either_column
        for number in NUMBERS:
            tap = None
            if number not in columns[side]:
                look = "latest" if number in latest[side] else "crossed"
            elif any(after and number not in after[side] for after in results):
                look = "picked" if number in picked else "offered"
                # A number that cannot join those picked starts a new set.
                toggled = picked ^ {number}
                joins = any(toggled <= set(crossing.numbers) for crossing in crossings)
                tap = position.pick("numbers", toggled if joins else frozenset({number}))
            else:
                look = "later" if waiting else "open"
            camps.append(Camp(flank, number, mountain.CAMPS[flank, number], look, tap))
    return camps


def _mountain_in_words(position: Position[State]) -> str:
    columns, none = position.state.columns[position.player.seat], pgettext("no numbers", "none")
    return _(
        "{name}’s mountain. Open on the way up: {up}. Open on the way down: {down}.",
        name=position.player.name,
        up=series(columns.first) or none,
        down=series(columns.second) or none,
    )


def _plate_note(state: State, columns: Columns) -> str:
    wanted = everest.wanted(state.rules, columns)
    if not wanted:
        return pgettext("the end of a race", "home!")
    if len(wanted) <= FEW:
        return _("needs {numbers}", numbers=series(wanted))
    if state.rules.either_column or not columns.first:
        return ngettext("{num} to go", "{num} to go", BOXES - columns.crossed)
    return ngettext("{num} to the top", "{num} to the top", len(wanted))


def _aim(wanted: Numbers) -> str:
    making = how_to_make(*wanted)
    if len(wanted) > FEW:
        if making is Making.ADDING:
            return _("Make any open number, by adding dice.")
        return _("Make any open number, on one die or by adding dice.")
    match making:
        case Making.ONE_DIE:
            return _("Make {numbers}, on one die.", numbers=either(wanted))
        case Making.ADDING:
            return _("Make {numbers}, by adding dice.", numbers=either(wanted))
        case Making.EITHER_WAY:
            return _("Make {numbers}, on one die or by adding dice.", numbers=either(wanted))


def _prompt(state: State) -> str:
    if state.thrown:
        return _("Tap a set to cross it off. Each die counts once, and high numbers are rare.")
    risk = everest.bust_chance(state)
    odds = the_chance_is(1 - risk) if risk else _("You cannot miss.")
    return f"{_aim(everest.wanted(state.rules, state.columns[state.seat]))} {odds}"


def _cross_button(crossings: list[Crossing], picked: frozenset[int]) -> Button:
    """The set picked on the mountain, or else one that includes all the others."""
    holding = [crossing for crossing in crossings if picked <= set(crossing.numbers)] or crossings
    first = min(holding, key=lambda c: len(set(c.numbers))) if picked else crossings[0]
    if picked or all(set(other.numbers) <= set(first.numbers) for other in crossings):
        return Button(cross_label(listed(first.numbers)), first.tap)
    note = ngettext("{num} to choose from", "{num} to choose from", len(crossings))
    return Button(_("Tap a set of numbers"), None, note)


def board(position: Position[State]) -> Board:
    state, crossings = position.state, _crossings(position)
    crossed = next(iter(position.happened(Crossed)), None)
    stuck = next(iter(position.happened(Stuck)), None)
    main: Button | None
    if crossings:
        main = _cross_button(crossings, position.picked("numbers"))
    else:
        again = crossed and crossed.seat == state.seat
        main = position.roll_button(label=_("Roll again") if again else "")
    return Board(
        prompt=_prompt(state),
        main=main,
        show={
            "description": _mountain_in_words(position),
            "ropes": mountain.ROPES,
            "camps": _camps(position, crossings),
            "climbers": mountain.climbers([columns.crossed for columns in state.columns]),
            "crossings": sorted(crossings, key=lambda crossing: crossing.partial),
            "crossed": crossed,
            "stuck": stuck,
            "made_only": made_only(position.faces),
            "marks": ["dim" if stuck else ""] * len(position.faces),
            "plates": [(columns.crossed, _plate_note(state, columns)) for columns in state.columns],
        },
    )


def _lines(match: Match[State]) -> list[Line]:
    return [
        Line(str(number), note, ["X" * (number not in own[side]) for own in match.state.columns])
        for side, note in enumerate((_("going up"), _("coming down")))
        for number in NUMBERS
    ]


def _rules(setup: Setup) -> dict[str, Any]:
    chances = {number: percent(chance_to_make(number, DICE)) for number in NUMBERS}
    return {"in_force": everest.rules(setup), "boxes": BOXES, "chances": chances}


VIEW = View(
    everest.GAME,
    ABOUT,
    board=board,
    phrase=phrase,
    house_rules=HOUSE_RULES,
    rules=_rules,
    amount=amount,
    coaching=COACHING,
    paper=Paper(_lines),
)
