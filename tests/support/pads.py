"""Score pads at their fullest, for the checks of fit and access."""

from tests.support.tablet import Tablet

RULES = {
    "yacht": {"upper-bonus": "on", "extra-yachts": "on"},
    "general": {"big-general": "off"},
    "farkl": {"hot-dice": "fresh-turn", "opening": 0, "target": 100_000},
}


def pad_screens(game_id, names):
    """The one with the most keys, and a correction."""
    tablet, screens = Tablet().start(game_id, names, RULES.get(game_id), pad=True), []
    while len(tablet.match.plays) < (len(names) - 1 if game_id == "shut-the-box" else 20):
        tablet.tap_something()
        screens.append(tablet.html)
    fullest = max(screens, key=lambda html: (html.count('data-do="enter"'), len(html)))
    return fullest, tablet.send("correct", "0").html
