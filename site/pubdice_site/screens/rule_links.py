"""House rules in an address: `#/GAME-ID?name=Gran%27s&target=5000`."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl, urlencode

from pubdice.protocol import Game, Refused, Value
from pubdice.records import read_options

LONGEST_QUERY = 2000


def write_link(game: Game[Any], name: str, rules: Mapping[str, Value]) -> str:
    return f"#/{game.id}?{urlencode({'name': name, **rules})}"


def read_link(game: Game[Any], query: str) -> tuple[str, dict[str, Value]]:
    """The rules' name, which may be empty, and the rules."""
    if len(query) > LONGEST_QUERY:
        raise Refused("It is over {most} characters long.", most=LONGEST_QUERY)
    # Mail and chat apps add marks of their own, and take a sentence's last stop along.
    pairs = parse_qsl(query.replace("&amp;", "&").rstrip(".,)"), keep_blank_values=True)
    pairs = [(key, value) for key, value in pairs if not key.startswith(("utm_", "fbclid"))]
    name = next((value for key, value in pairs if key == "name"), "")
    rules = read_options(f"{key}={value}" for key, value in pairs if key != "name")
    game.setup(game.players[0], rules)
    return name, rules
