"""A saved game: who played, by which rules, and the log. States are never stored."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar

from pubdice import asides
from pubdice.catalog import GAME_IDS, find_game
from pubdice.kit.seats import put
from pubdice.match import Match
from pubdice.notation import read_value
from pubdice.protocol import CLOCK, ROLL, TABLE, Game, Play, Refused, Seat, Value
from pubdice.traits import Phase, Progress

T = TypeVar("T")

FORMAT = 1
UPGRADES: Mapping[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}
"""For each older format, the change that makes a document of the next one."""

_SEAT_MARKS = {TABLE: "T", CLOCK: "C"}
_MARKED_SEATS = {mark: seat for seat, mark in _SEAT_MARKS.items()}
_PLAY = re.compile(r"([0-9TC])([a-z][a-z-]*)?(?::([^=+ ]+))?(?:=([^+ ]+))?(\+)?")
_ID = re.compile(r"[a-z0-9-]{1,200}")
_OPTIONAL = ("stand_ins", "progress", "scores_only", "corrections", "cut_short", "predecessors")
_MOST_PLAYERS = 8
_LONGEST_TEXT = 200
TIMES = range(100_000_000_000)
"""Up to the year 5138, which every calendar can show."""
_COUNTS = range(2**53)
_SCORES = range(-(2**53), 2**53)


class NewerSave(Refused):
    """The document comes from a later release, and must be left as it is."""

    def __init__(self) -> None:
        # Messages are found for translation by the name of the class that is called.
        super().__init__(Refused("It was saved by a newer release of Pub Dice.").wording)


class Player(NamedTuple):
    """A seat's holder as they were when the game was played."""

    id: str
    name: str
    colour: int
    computer: str = ""
    """The level of the computer that plays this seat, if one does."""
    since: int = 0
    """How many plays had been made when the computer sat down."""


class StandIn(NamedTuple):
    """A spell, now over, in which a computer made a seat's plays: from `first` up to `end`."""

    seat: Seat
    computer: str
    first: int
    end: int


class TakeOver(NamedTuple):
    number: int
    """Its place in the log."""
    seat: Seat
    predecessor: Player


class Clock(NamedTuple):
    """So many seconds were left at wall-clock time `since`. It is paused if that is None."""

    left: float
    since: float | None

    def left_at(self, now: float) -> float:
        # A tablet whose time is set back must not gain any.
        gone = 0.0 if self.since is None else max(0.0, now - self.since)
        return max(0.0, self.left - gone)


@dataclass
class Save:
    id: str
    game: str
    players: tuple[Player, ...]
    rules: Mapping[str, Value]
    started: int
    updated: int = 0
    """When the last play was made. Both are Unix times."""
    revision: int = 0
    real_dice: bool = False
    hinted: bool = False
    night: str = ""
    log: str = ""
    answers: list[list[str]] = field(default_factory=list)
    """The words of each play that the log marks with +."""
    draft: dict[str, str] = field(default_factory=dict)
    """Kept dice, half-typed answers: saved, but no part of the game until played."""
    clock: Clock | None = None
    scores: tuple[int, ...] = ()
    places: tuple[int, ...] = ()
    over: bool = False
    stage: str = ""
    """What the first release stored in place of `progress`, in English. A move empties it."""
    stand_ins: tuple[StandIn, ...] = ()
    """With `Player.since` for the computers that are still seated, who made every play."""
    progress: Progress | None = None
    """Where an unfinished game stands, so that lists need not replay it."""
    scores_only: bool = False
    corrections: int = 0
    """How often an earlier entry has been put right, so that the later of two copies is known."""
    cut_short: bool = False
    """Last orders ended it."""
    predecessors: tuple[Player, ...] = ()
    """For each take-over in the log, in order, who gave the seat up."""

    def asides(self, verb: str) -> list[tuple[int, str]]:
        """The number and the argument of each of the table's plays with this verb."""
        mark = _SEAT_MARKS[TABLE] + verb
        if mark not in self.log:
            return []
        plays = enumerate(text.partition(":") for text in self.log.split())
        return [(number, argument) for number, (head, _, argument) in plays if head == mark]

    @property
    def take_overs(self) -> list[TakeOver]:
        # Only a replay shows that a log is sound, and lists make do without one.
        seats = {str(seat + 1): seat for seat in range(len(self.players))}
        both = zip(self.asides(asides.TAKE_OVER), self.predecessors, strict=False)
        return [TakeOver(at, seats[seat], gone) for (at, seat), gone in both if seat in seats]

    @property
    def first_seats(self) -> int:
        """How many there were before any latecomer."""
        return len(self.players) - len(self.asides(asides.JOIN))

    @property
    def leavers(self) -> list[Seat]:
        """The seats whose players have left and not come back."""
        went, came = ([seat for _, seat in self.asides(v)] for v in (asides.LEAVE, asides.RETURN))
        numbers = enumerate(map(str, range(1, len(self.players) + 1)))
        return [seat for seat, number in numbers if went.count(number) > came.count(number)]

    def holder_at(self, seat: Seat, number: int) -> Player:
        """Whose seat it was at the play of this number."""
        later = (one for one in self.take_overs if one.seat == seat and one.number > number)
        return next((one.predecessor for one in later), self.players[seat])

    def take_over(self, seat: Seat, player: Player) -> None:
        """Give a seat to somebody else. The caller appends the play."""
        self.predecessors += (self.players[seat],)
        self.players = put(self.players, seat, player)

    def append(self, game: Game[Any], play: Play) -> None:
        self.log = f"{self.log} {write_play(game, play)}".lstrip()
        if play.words:
            self.answers.append(list(play.words))

    def summarise(self, match: Match[Any]) -> None:
        self.scores, self.places = zip(*match.standings, strict=True)
        self.over, self.cut_short = match.over, match.cut_short
        self.stage, self.progress = "", None if match.over else match.game.progress(match.state)

    def computer_at(self, seat: Seat, number: int) -> str:
        """The level of the computer that made a seat's play of this number; "" for a person."""
        player = self.holder_at(seat, number) if self.predecessors else self.players[seat]
        if player.computer and number >= player.since:
            return player.computer
        spells = (spell for spell in self.stand_ins if spell.seat == seat)
        return next((spell.computer for spell in spells if spell.first <= number < spell.end), "")

    def hand_over(self, seat: Seat, computer: str) -> None:
        """From now on a computer of this level plays a seat or, given "", its own player."""
        players, made = list(self.players), len(self.log.split())
        holder = players[seat]
        if holder.computer:
            self._keep_spells([*self.stand_ins, StandIn(seat, holder.computer, holder.since, made)])
        players[seat] = holder._replace(computer=computer, since=made if computer else 0)
        self.players = tuple(players)

    def rewind(self, length: int) -> None:
        """Keep only so many plays. The summary is left to the caller."""
        kept = self.log.split()[:length]
        self._give_seats_back(kept)
        self.log = " ".join(kept)
        del self.answers[sum(text.endswith("+") for text in kept) :]
        self.players = tuple(p._replace(since=min(p.since, length)) for p in self.players)
        self._keep_spells([spell._replace(end=min(spell.end, length)) for spell in self.stand_ins])

    def rewrite(self, match: Match[Any]) -> None:
        """Hold a corrected match in place of this one. It has no answers, and no new asides."""
        plays = [write_play(match.game, play) for play in match.plays]
        self._give_seats_back(plays)
        self.log = " ".join(plays)
        self.corrections += 1

    def _give_seats_back(self, kept: list[str]) -> None:
        """Undo the last take-overs and arrivals, until no more are left than these plays hold."""
        shorter = replace(self, log=" ".join(kept))
        staying = len(shorter.take_overs)
        for undone in reversed(self.take_overs[staying:]):
            self.players = put(self.players, undone.seat, undone.predecessor)
        self.predecessors = self.predecessors[:staying]
        self.players = self.players[: self.first_seats + len(shorter.asides(asides.JOIN))]

    def _keep_spells(self, spells: list[StandIn]) -> None:
        """A spell in which the seat made no play is as if it had never been."""
        seats = [text[0] for text in self.log.split()]
        self.stand_ins = tuple(s for s in spells if str(s.seat) in seats[s.first : s.end])


def write_play(game: Game[Any], play: Play) -> str:
    """Such as `0=66123`, `0reroll:1,2,3=222` or `1score:chance`."""
    return "".join(
        (
            _SEAT_MARKS.get(play.seat) or str(play.seat),
            "" if play.verb == ROLL else play.verb,
            ":" + ",".join(map(str, play.args)) if play.args else "",
            "=" + "".join(game.faces[face - 1] for face in play.faces) if play.faces else "",
            "+" if play.words else "",
        )
    )


def read_play(game: Game[Any], text: str) -> Play:
    """The reverse of `write_play`, but for the words."""
    if not (found := _PLAY.fullmatch(text)):
        raise Refused("“{text}” is not a move.", text=text[:40])
    seat, verb, args, faces, _ = found.groups("")
    return Play(
        _MARKED_SEATS[seat] if seat in _MARKED_SEATS else int(seat),
        verb or ROLL,
        tuple(map(read_value, args.split(","))) if args else (),
        tuple(game.faces.find(face) + 1 for face in faces),
    )


def _plays(game: Game[Any], save: Save) -> Iterator[Play]:
    answers = iter(save.answers)
    for text in save.log.split():
        play = read_play(game, text)
        yield play._replace(words=tuple(next(answers, ()))) if text.endswith("+") else play


def replay(save: Save) -> Match[Any]:
    """The match that a save holds. Refused if the log does not lead to the stored result."""
    game = find_game(save.game)
    original = {option.key: option.values[0] for option in game.options}
    setup = game.setup(save.first_seats, {**original, **save.rules})
    match = Match(game, replace(setup, scores_only=save.scores_only), _plays(game, save))
    stored = tuple(zip(save.scores, save.places, strict=True))
    if (match.standings, match.over, match.cut_short) != (stored, save.over, save.cut_short):
        raise Refused("Its moves do not lead to the scores that were saved with it.")
    return match


def _player_document(player: Player) -> dict[str, Any]:
    document = player._asdict()
    if not player.computer:
        del document["computer"], document["since"]
    return document


def to_document(save: Save) -> dict[str, Any]:
    """What most games lack is left out."""
    players = list(map(_player_document, save.players))
    clock = save.clock._asdict() if save.clock else None
    document = {"format": FORMAT, **vars(save), "players": players, "clock": clock}
    document["predecessors"] = list(map(_player_document, save.predecessors))
    for key in _OPTIONAL:
        if not document[key]:
            del document[key]
    if save.progress:
        document["progress"] = save.progress._asdict()
    if save.stand_ins:
        document["stand_ins"] = [spell._asdict() for spell in save.stand_ins]
    return document


def from_document(document: Any) -> Save:
    """Check a parsed document's shape, without replaying it."""
    version = _field(document, "format", int)
    if version > FORMAT:
        raise NewerSave
    if version != FORMAT and version not in UPGRADES:
        raise Refused("There is no save format {version}.", version=version)
    for older in range(version, FORMAT):
        document = UPGRADES[older](document)
    save = Save(
        id=read_id(document),
        game=_field(document, "game", str),
        players=tuple(map(read_player, _field(document, "players", list))),
        rules=_field(document, "rules", dict),
        started=_field(document, "started", int),
        updated=_field(document, "updated", int),
        revision=_field(document, "revision", int),
        real_dice=_field(document, "real_dice", bool),
        hinted=_field(document, "hinted", bool),
        night=_field(document, "night", str),
        log=_field(document, "log", str),
        answers=[_all(words, "answers", str) for words in _field(document, "answers", list)],
        draft=_field(document, "draft", dict),
        clock=_clock(document.get("clock")),
        scores=tuple(_all(document.get("scores"), "scores", int)),
        places=tuple(_all(document.get("places"), "places", int)),
        over=_field(document, "over", bool),
        stage=_field(document, "stage", str)[:_LONGEST_TEXT],
        stand_ins=tuple(map(_stand_in, _all(document.get("stand_ins", []), "stand_ins", dict))),
        progress=_progress(document.get("progress")),
        scores_only=_field({"scores_only": False, **document}, "scores_only", bool),
        corrections=_field({"corrections": 0, **document}, "corrections", int),
        cut_short=_field({"cut_short": False, **document}, "cut_short", bool),
        predecessors=tuple(
            map(read_player, _all(document.get("predecessors", []), "predecessors", dict))
        ),
    )
    _all(list(save.draft.values()), "draft", str)
    save.draft = {key: text[:_LONGEST_TEXT] for key, text in save.draft.items()}
    _check(save)
    return save


def _check(save: Save) -> None:
    """Lists and statistics use these values without replaying the game."""
    if save.game not in GAME_IDS:
        raise Refused("This release has no game called “{game}”.", game=save.game[:40])
    seats = len(save.players)
    if not 0 < seats == len(save.scores) == len(save.places):
        raise Refused("Its players and scores do not match.")
    sound = {
        "players": seats <= _MOST_PLAYERS,
        "rules": all(type(value) in (int, str) for value in save.rules.values()),
        "started": save.started in TIMES,
        "updated": save.updated in TIMES,
        "revision": save.revision in _COUNTS,
        "night": not save.night or _ID.fullmatch(save.night),
        "scores": all(score in _SCORES for score in save.scores),
        "places": all(1 <= place <= seats for place in save.places),
        "stand_ins": all(0 <= spell.seat < seats for spell in save.stand_ins),
        "corrections": save.corrections in _COUNTS,
        "predecessors": len(save.predecessors) == len(save.asides(asides.TAKE_OVER)),
    }
    for key, holds in sound.items():
        if not holds:
            raise Refused("Its “{key}” holds a value that no game could have.", key=key)


def _field(document: Any, key: str, kind: type[T]) -> T:
    value = document.get(key) if isinstance(document, dict) else None
    if type(value) is not kind:
        raise Refused("Its “{key}” is missing or of the wrong kind.", key=key)
    return value


def _all(values: Any, key: str, kind: type[T]) -> list[T]:
    return [_field({key: value}, key, kind) for value in _field({key: values}, key, list)]


def read_id(document: Any) -> str:
    if not _ID.fullmatch(found := _field(document, "id", str)):
        raise Refused("Its “id” is not one that Pub Dice makes.")
    return found


def read_player(document: Any) -> Player:
    player = Player(
        read_id(document), _field(document, "name", str), _field(document, "colour", int)
    )
    if "computer" not in document:
        return player
    level, since = _field(document, "computer", str), _field(document, "since", int)
    return player._replace(computer=level, since=since)


def _stand_in(document: Any) -> StandIn:
    seat, first, end = (_field(document, key, int) for key in ("seat", "first", "end"))
    return StandIn(seat, _field(document, "computer", str), first, end)


def _progress(document: Any) -> Progress | None:
    """It is only a summary, so one that this release cannot read is dropped."""
    match document:
        case {"phase": str(phase), "at": int(at), "of": int(of)} if phase in tuple(Phase):
            return Progress(Phase(phase), at, of) if at in _SCORES and of in _SCORES else None
    return None


def _clock(document: Any) -> Clock | None:
    match document:
        case None:
            return None
        case {"left": int() | float() as left, "since": int() | float() | None as since}:
            # Not-a-number fails every comparison.
            if all(0 <= seconds < TIMES.stop for seconds in (left, since or 0)):
                return Clock(left, since)
    raise Refused("Its “clock” is of the wrong kind.")
