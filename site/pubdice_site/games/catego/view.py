"""Catego's board: the shared grid, with every open column previewed."""

from typing import NamedTuple

from pubdice.games import catego
from pubdice.games.catego import HEADINGS, State
from pubdice.protocol import Seat
from pubdice_site.board.about import Nature
from pubdice_site.board.position import Button, Position, Tap
from pubdice_site.board.view import About, Board, Phrase, Told, View
from pubdice_site.language.words import count


class Offer(NamedTuple):
    verdict: str
    """One word, to fit a cell."""
    meaning: str
    tap: Tap | None


class Column(NamedTuple):
    heading: int
    entries: tuple[int | None, ...]
    best: int
    leader: Seat | None
    """Who alone has the best entry."""
    settled: bool
    offer: Offer | None


def _offer(position: Position[State], heading: int) -> Offer | None:
    if not (move := position.offered("place", heading)):
        return None
    after, tap = position.after(move.play()), position.tap(move)
    leaders, winner = catego.leaders(after, heading), catego.winner(after, heading)
    if move.seat not in leaders:
        gift = "" if winner is None else f", and {position.players[winner].name} wins {heading}"
        return Offer("Loses", f"loses to {catego.best_entry(after, heading)}{gift}", tap)
    if len(leaders) > 1:
        return Offer("Ties", "ties, and a tied column pays nobody", tap)
    if winner is None:
        return Offer("Leads", f"leads for {heading} points", tap)
    return Offer("Wins", f"wins {heading} points", tap)


def _column(position: Position[State], heading: int) -> Column:
    state = position.state
    leaders = catego.leaders(state, heading)
    return Column(
        heading,
        catego.column(state, heading),
        catego.best_entry(state, heading),
        leaders[0] if len(leaders) == 1 else None,
        catego.settled(state, heading),
        _offer(position, heading),
    )


def board(position: Position[State]) -> Board:
    total, columns = (
        sum(position.state.thrown),
        [_column(position, heading) for heading in HEADINGS],
    )
    offers = {column.heading: column.offer for column in columns if column.offer}
    main = position.roll_button() or Button(f"Tap a column for your {total}", None)
    prompt = "Roll for a number to place. A column’s highest entry wins the prize on top."
    if len(offers) == 1:
        [(heading, offer)] = offers.items()
        main = Button(f"Place {total}", offer.tap, f"in column {heading}")
        prompt = f"One column is left. There, your {total} {offer.meaning}."
    elif offers:
        prompt = f"Put your {total} in any open column. The highest entry wins that column’s prize."
    return Board(
        stage=f"Round {min(position.state.turn.round, len(HEADINGS))} of {len(HEADINGS)}",
        prompt=prompt,
        main=main,
        show={
            "columns": columns,
            "total": total,
            "just_placed": [(e.seat, e.facts["column"]) for e in position.events("placed")],
        },
    )


def _placed(told: Told) -> str:
    beaten = f", under the {told.fact('best')}" if told.fact("beaten") else ""
    return f"{told.name} puts {told.fact('total')} in column {told.fact('column')}{beaten}."


VIEW = View(
    catego.GAME,
    About(
        family="sheet",
        blurb="Outbid the table, column by column",
        nature=Nature.SKILL,
        best="2–4",
        art=(6, 5),
        how_to_play=(
            "Roll two dice and add them up.",
            "Write that number in a free cell of your row, under whichever heading you like.",
            "Once a column fills up, its heading is the prize for the highest number in it.",
            "A tie at the top of a column pays nobody.",
            "After 11 rounds the grid is full, and the most points wins.",
        ),
    ),
    board=board,
    phrases={
        "placed": Phrase(_placed, sound="clack"),
        "column-won": Phrase(
            lambda told: f"{told.name} wins it: {count(told.fact('points'), 'point')}.",
            "{points} points!",
            "coins",
        ),
        "column-tied": Phrase("It is tied at {best}, so nobody scores.", "Tied!", "miss"),
    },
    rules=lambda _: {"headings": HEADINGS},
)
