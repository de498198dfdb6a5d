"""What a game's view is: its words, and a function from a position to what the board shows."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from typing import Any, Generic, NamedTuple

from pubdice.catalog import module_name
from pubdice.protocol import PIPS, Event, Faces, Game, Option, Play, S, Seat, Setup, Value
from pubdice.saves import Dice, Save
from pubdice.session.drafting import Drafting
from pubdice_site.board.about import About, ChartEditor, Company, HouseRule, Preset, Question
from pubdice_site.board.coaching import Coaching
from pubdice_site.board.paper import Paper
from pubdice_site.board.phrases import Phrase, Scene
from pubdice_site.board.position import Button, Position, Tap
from pubdice_site.board.score_pad import PAD_DRAFTING, ScorePad
from pubdice_site.board.titles import title_of
from pubdice_site.language import Text, _, amounts, lazy

_MOST_TOLD = 2


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Board:
    """One moment of a game, ready for its template."""

    stage: str = ""
    """The game's `progress` in words, unless this says more."""
    prompt: str = ""
    """What to do now, and what is at stake."""
    main: Button | None = None
    """The brass button."""
    others: Sequence[Button] = ()
    """At most two lesser buttons above it."""
    pieces: Mapping[str, Tap | None] = field(default_factory=dict)
    """The dice, boxes and tiles that can be tapped, by the id of their control."""
    choices: Sequence[str] = ()
    """The ids of the pieces that the arrow keys go through, best first."""
    choose_first: bool = False
    """The next thing to do is the first choice, though the brass button could be tapped."""
    for_reader: str = ""
    """What has been picked, or may be, for a screen reader. It is said whenever it changes."""
    headline: str = ""
    """Whose turn it is, unless this says otherwise."""
    spotlight: Seat | None = None
    """Whose colour the headline takes, if not the player who must act."""
    show: Mapping[str, Any] = field(default_factory=dict)
    """The template's own variables."""
    template: str = ""
    """The game's own, unless this names another."""
    about: str = ""
    """What its controls are about, for the rule on stray taps, if not whose turn it is."""
    focus: str = ""
    """The id of the element that takes the focus when this headline or prompt comes up."""
    opening: Phrase | None = None
    """What is announced and sounded when this headline comes up."""
    flick: bool = False
    """The brass button's throw is a choice, but the player has plainly made it."""
    throws_itself: bool = False
    """The throw that is due risks nothing, so the tablet makes it without waiting for a tap."""
    fanfare: Phrase | None = None
    """A shout or a sound for how things stand, where no event says it: a great hand, say."""
    encore: float = 0
    """Seconds for which a final board should stay up, beyond the usual."""
    carried: Mapping[str, str] = field(default_factory=dict)
    """What the draft holds after the next play, such as how the dice lay."""

    @property
    def controls(self) -> dict[str, Tap | None]:
        """All that can be tapped, by id."""
        others = {f"other-{at}": button.tap for at, button in enumerate(self.others)}
        return {**self.pieces, **others, "main": self.main.tap if self.main else None}

    @cached_property
    def open_choices(self) -> list[str]:
        return [id for id in self.choices if self.pieces[id]]

    @cached_property
    def passed_by_tab(self) -> set[str]:
        return {*self.choices} - {*self.open_choices[:1]}

    @property
    def next_up(self) -> list[str]:
        """The controls that may be the next thing to do, the likeliest first."""
        if self.focus:
            return [self.focus]
        if self.main and self.main.tap and not (self.choose_first and self.open_choices):
            return ["main"]
        return [*self.open_choices[:1], "main", "other-0"]


class Writing(NamedTuple, Generic[S]):
    """For a game in which people write answers, on the tablet or on phones.

    They pick the tablet up when its board tells them to, so it never hands over or turns. Its
    throws are not called out, as its board decides who sees them.
    """

    scanned: Callable[[Position[S], str], Play]
    """The play that a code from the camera makes. It raises `Refused` for any other code."""
    can_pause: Callable[[S], bool]
    """A clock that runs on other devices too cannot be stopped."""
    suited_rules: Callable[[Company], Mapping[str, Value]]
    """The house rules that suit a table, until it chooses for itself."""


class View(NamedTuple, Generic[S]):
    game: Game[S]
    about: About
    board: Callable[[Position[S]], Board]
    """Called when the game is over too, for the final board."""
    phrase: Callable[[Event, Scene], Phrase]
    """The words for each of the game's events."""
    house_rules: Mapping[str, HouseRule] = {}
    presets: Sequence[Preset] = ()
    """Well-known sets of house rules, apart from the printed ones."""
    question: Callable[[Company], Question] | None = None
    """What set-up asks in plain words, where a game has well-known ways to play."""
    chart: ChartEditor | None = None
    variant: Callable[[View[S], Mapping[str, Value]], View[S]] | None = None
    """For a game whose house rules decide its traits and its unit. See `under`."""
    cautions: Callable[[Setup], list[str]] = lambda _setup: []
    """What a table may not expect of the house rules that it has chosen."""
    rules: Callable[[Setup], Mapping[str, Any]] = lambda _setup: {}
    """The variables of the rules page: its tables of points, taken from the engine."""
    amount: Callable[[int], str] = amounts.points
    """A score with its unit."""
    coaching: Coaching[S] | None = None
    """A game that has this offers hints."""
    paper: Paper[S] | None = None
    """A game without this has no blank sheets, and prints its running totals."""
    pad: ScorePad[S] | None = None
    epilogue: Callable[[Position[S]], str] = lambda _position: ""
    """A line for the result screen, such as a forfeit."""
    outcome: Callable[[Save, Seat], str] | None = None
    """A seat's result in words, where its score would mislead."""
    par: Callable[[Setup], float] | None = None
    """What somebody alone should hope to score, where that is not the average of best play."""
    par_in_words: Text = lazy("Par is what perfect play averages.")
    endless: Callable[[Setup], bool] = lambda _setup: False
    """It goes on until the table stops it."""
    face_names: Sequence[Text] = ()
    """How to say each face, where its mark will not do."""
    sitting_out: Callable[[S, Play], Faces] = lambda _state, _play: ()
    """The dice that a throw leaves lying, where nobody could tell the new hand without them."""
    in_words: Callable[[Position[S]], str] = lambda _position: ""
    """What somebody who asks to hear the dice needs besides, such as the tiles that are open."""
    needs_no_total: tuple[type[Event], ...] = ()
    """Events after which no total is announced: their words give it, or their turn goes on."""
    drafting: Drafting[S] = Drafting()
    writing: Writing[S] | None = None

    @property
    def folder(self) -> str:
        return f"games/{module_name(self.game.id)}"

    def under(self, rules: Mapping[str, Value]) -> View[S]:
        return self.variant(self, rules) if self.variant else self

    def suited_rules(self, company: Company) -> Mapping[str, Value]:
        return self.writing.suited_rules(company) if self.writing else {}

    def result_of(self, save: Save, seat: Seat) -> str:
        return self.outcome(save, seat) if self.outcome else self.amount(save.scores[seat])

    def face_name(self, face: int) -> str:
        return str((self.face_names or self.game.faces)[face - 1])

    def laid_out(self, faces: Faces) -> list[tuple[int, int]]:
        """Each face with its index. Numbered dice are sorted, as their order means nothing."""
        return sorted(enumerate(faces), key=lambda die: die[1] if self.game.faces == PIPS else 0)

    def rule_in_words(self, key: str, value: Value) -> str:
        rule = self.house_rules.get(key) or (self.chart.rows if self.chart else {})[key]
        return _("{rule}: {value}", rule=rule.label, value=rule.word(value))

    @property
    def plain_options(self) -> list[Option]:
        """The house rules that are no part of a chart."""
        charted = self.chart.keys if self.chart else ()
        return [option for option in self.game.open_options if option.key not in charted]

    def options_in_force(self, setup: Setup) -> list[Option]:
        return [o for o in self.plain_options if self.house_rules[o.key].applies(setup)]

    def shown_value(self, option: Option, setup: Setup) -> Value:
        value, follows = setup.rules[option.key], self.house_rules[option.key].follows
        return follows(setup) if follows and value == option.default else value

    def shown_values(self, option: Option) -> dict[Value, str]:
        rule = self.house_rules[option.key]
        return rule.words([v for v in option.values if not (rule.follows and v == option.default)])

    def differences(self, setup: Setup, usual: Mapping[str, Value]) -> list[str]:
        """The first few house rules that are not a table's usual ones, in words."""
        asked = self.writing.suited_rules(Company(1, 0, False)) if self.writing else {}
        options = (option for option in self.game.open_options if option.key not in asked)
        differing = [o.key for o in options if setup.rules[o.key] != usual.get(o.key, o.default)]
        told = [self.rule_in_words(key, setup.rules[key]) for key in differing[:_MOST_TOLD]]
        return [*told, "…"] if differing[_MOST_TOLD:] else told

    def changed_rules(self, rules: Mapping[str, Value]) -> list[str]:
        """The house rules that are not the usual ones, each in a few words."""
        defaults = {option.key: option.default for option in self.game.options}
        setup = Setup(self.game.players[0], {**defaults, **rules})
        changed = [
            self.rule_in_words(option.key, rules[option.key])
            for option in self.options_in_force(setup)
            if setup.rules[option.key] != option.default
        ]
        own_chart = self.chart and self.chart.edited(setup)
        return [_("Family chart"), *changed] if own_chart else changed


def find_view(game_id: str) -> View[Any]:
    view: View[Any] = import_module(f"pubdice_site.games.{module_name(game_id)}.view").VIEW
    return view


def view_of(save: Save) -> View[Any]:
    """The view of a saved game, under its house rules, its dice and its title."""
    view, title = find_view(save.game).under(save.rules), title_of(save)
    if view.pad and save.dice is Dice.NONE:
        view = view._replace(drafting=PAD_DRAFTING)
    return view if title == view.game.name else view._replace(game=view.game._replace(name=title))
