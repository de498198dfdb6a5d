"""Set-up: who plays, in what order, by which house rules."""

from pubdice.dice import shuffled
from pubdice.notation import read_value
from pubdice.saves import Player
from pubdice_site.board.view import find_view
from pubdice_site.device import Action
from pubdice_site.language import _
from pubdice_site.language.formats import series
from pubdice_site.people.badges import badges
from pubdice_site.people.levels import LEVEL_WORDS
from pubdice_site.people.names import isolated, same_name, tidy
from pubdice_site.screens.seat_plan import SeatPlanScreen
from pubdice_site.storage.chairs import Chair, colours, name_faults, sit_down
from pubdice_site.storage.settings import SETTINGS

MOST_SUGGESTED = 12


class SetupScreen(SeatPlanScreen):
    def open(self) -> None:
        self.view = find_view(self.part(0))
        self.game = self.view.game
        self.chairs = self.context.last_setup.chairs_for(self.game)
        self.left_out = self.context.last_setup.chairs[len(self.chairs) :]
        self.tried = False
        """Names are found fault with only once Start has been tapped."""

    @property
    def names(self) -> list[str]:
        return [chair.name for chair in self.chairs]

    def _reseat(self, chairs: list[Chair]) -> None:
        if len(chairs) in self.game.players:
            self.chairs = chairs
            # Those whom this game has no room for are still at the table for the next.
            self.context.last_setup.seat(chairs + self._sitting_out)

    @property
    def _sitting_out(self) -> list[Chair]:
        return [c for c in self.left_out if not any(same_name(c.name, n) for n in self.names)]

    def _change(self, seat: int, chair: Chair) -> None:
        self._reseat([*self.chairs[:seat], chair, *self.chairs[seat + 1 :]])

    def on_name(self, action: Action) -> None:
        seat = int(action.arg)
        self.context.last_setup.keep_edge(tidy(self.names[seat]), tidy(action.text))
        self._change(seat, Chair(action.text))

    def on_level(self, action: Action) -> None:
        seat, level = int(action.arg), action.text
        chair, stood_down = self.chairs[seat], self.context.last_setup.stood_down
        others = [*self.chairs[:seat], *self.chairs[seat + 1 :], *self.left_out]
        if level and chair.computer:
            self._change(seat, chair._replace(computer=level))
        elif level:
            computer = self.context.last_setup.spare_chair(others, level)
            stood_down[computer.name] = chair.name
            self._change(seat, computer)
        elif chair.computer:
            name = stood_down.get(chair.name)
            self._change(seat, Chair(name) if name else self.context.last_setup.spare_chair(others))

    def on_add(self, action: Action) -> None:
        chair = self.context.last_setup.spare_chair(self.chairs + self.left_out, action.arg)
        self._reseat([*self.chairs, chair])
        if not action.arg:
            self.context.frame.focus = f"name-{len(self.chairs) - 1}"

    def on_invite(self, action: Action) -> None:
        if player := self.context.roster.find(action.arg):
            self._reseat([*self.chairs, Chair(player.name)])

    def on_remove(self, action: Action) -> None:
        self._reseat([chair for seat, chair in enumerate(self.chairs) if seat != int(action.arg)])

    def on_raise(self, action: Action) -> None:
        seat, chairs = int(action.arg), list(self.chairs)
        chairs[seat - 1], chairs[seat] = chairs[seat], chairs[seat - 1]
        self._reseat(chairs)
        self.context.frame.focus = f"raise-{seat - 1}"
        self.context.announce(
            _("{name} is in seat {seat}.", name=isolated(chairs[seat - 1].name), seat=seat)
        )

    def on_shuffle(self, _action: Action) -> None:
        self._reseat(shuffled(self.chairs, self.context.below))
        names = series(isolated(chair.name) for chair in self.chairs)
        self.context.announce(_("The order is {names}.", names=names))

    def on_rule(self, action: Action) -> None:
        key, value = action.pair
        self.context.last_setup.choose_rule(self.game, key, read_value(value))

    def on_dice(self, action: Action) -> None:
        self.context.last_setup.real_dice = action.arg == "kind=real"
        self.context.last_setup.save()

    def on_start(self, _action: Action) -> None:
        context, rules = self.context, self.context.house_rules(self.view)
        self.tried = True
        if faults := name_faults(self.chairs):
            context.frame.focus = f"name-{min(faults)}"
            return
        if any(c.computer for c in self.chairs) and (refusal := self.game.bars_computers(rules)):
            raise refusal
        players = sit_down(self.chairs, context.roster, context.last_setup.made_up)
        context.last_setup.seat([Chair(p.name, p.computer) for p in players] + self._sitting_out)
        context.nights.take_attendance(context.last_setup.chairs)
        context.start(self.game, players, rules, context.last_setup.real_dice)

    def show(self) -> str:
        context, chairs = self.context, self.chairs
        rules = context.house_rules(self.view)
        tints = zip(chairs, colours(chairs, context.roster), strict=True)
        absent = [
            p
            for p in context.roster.players
            if p.id not in context.roster.people.unnamed
            and not any(same_name(p.name, c.name) for c in chairs)
        ]
        return context.page(
            "screens/setup.html",
            self.game.name,
            view=self.view,
            seats=badges([Player("", c.name, colour, c.computer) for c, colour in tints]),
            faults=name_faults(chairs) if self.tried else {},
            absent=badges(absent[-MOST_SUGGESTED:]),
            left_out=[isolated(chair.name) for chair in self._sitting_out],
            typed=self.names,
            **self.seat_plan,
            levels=LEVEL_WORDS,
            computers_barred=self.game.bars_computers(rules) is not None,
            rules=rules,
            hints=SETTINGS["hints"],
        )


SCREEN = SetupScreen
