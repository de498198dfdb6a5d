"""The tables that a game's house rules call for."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import product
from typing import Any

from pubdice.protocol import Game, Setup


def by_name(
    game: Game[Any],
    name: Callable[[Setup], str],
    solve: Callable[[Setup], bytes],
    varying: Collection[str] = (),
) -> dict[str, Callable[[], bytes]]:
    """One table for each name that any choice of options leads to, solved for the first.

    Where there are too many choices to try, `varying` names the options that matter.
    """
    options = [option for option in game.options if option.key in varying or not varying]
    keys = [option.key for option in options]
    choices = [dict.fromkeys((option.default, *option.values)) for option in options]
    tables: dict[str, Callable[[], bytes]] = {}
    for values in product(*choices):
        setup = game.setup(game.players[0], dict(zip(keys, values, strict=True)))
        if name(setup):
            tables.setdefault(name(setup), partial(solve, setup))
    return tables
