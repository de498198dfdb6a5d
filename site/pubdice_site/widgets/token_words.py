"""What more than one token game says."""

from pubdice.kit.tokens import Paid
from pubdice_site.board.about import HouseRule
from pubdice_site.language import lazy, ngettext

STARTING_TOKENS = HouseRule(lazy("Tokens each"), lazy("More tokens make a longer game."))


def throws_and_pays(name: str, total: int, paid: Paid) -> str:
    if paid.tokens < paid.owed:
        return ngettext(
            "{name} throws {total} and pays the {num} token they have left.",
            "{name} throws {total} and pays the {num} tokens they have left.",
            paid.tokens,
            name=name,
            total=total,
        )
    return ngettext(
        "{name} throws {total} and pays {num} token.",
        "{name} throws {total} and pays {num} tokens.",
        paid.tokens,
        name=name,
        total=total,
    )
