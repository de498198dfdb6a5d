"""Add the frozen saves that tests/saves/ lacks: python -m tests.freeze

They stand for what people have stored, so one that exists is never written again.
"""

from pathlib import Path

from pubdice.catalog import GAME_IDS, find_game
from pubdice.saves import FORMAT
from tests.support.stores import backup_of, rename, take_in, taps, twin, with_a_night
from tests.support.tablet import Tablet

FOLDER = Path(__file__).with_name("saves")
NAMES = ("Zoë", "Bo", "Cleo")


def game(game_id, finished):
    """Played by tapping. The unfinished one stops a third of the way in."""
    names = NAMES[: find_game(game_id).players[-1]]
    tablet = Tablet(GAME_IDS.index(game_id) * 2 + finished).start(game_id, names)
    save_id, under_way = tablet.open_game.save.id, []
    while "/play/" in tablet.address:
        under_way += filter(None, [tablet.store.get(f"playing/{save_id}")])
        for control in tablet.controls():
            if control.arg.startswith("answer-"):
                tablet.type(control.id, tablet.rng.choice(["", "Ada Lovelace", "Émile “Zola”"]))
        taps(tablet, 1)
    return tablet.store[f"finished/{save_id}"] if finished else under_way[len(under_way) // 3]


def evening():
    """A tablet with one of every kind of document."""
    tablet = with_a_night(Tablet(100))
    context = tablet.app.context
    context.settings.choose("speed", "fast")
    context.last_setup.choose_rule(find_game("farkl"), *_unusual("farkl"))
    tablet.start("crag", NAMES).finish()
    tablet.start("chicago", ("Bo", "Ace"), computers={1: "novice"}).finish()
    taps(tablet.start("yacht", NAMES, real_dice=True), 8)
    return tablet


def two_tablets():
    """A tablet that has met another: a stand-in, a rename, joined players and another ending."""
    tablet = Tablet(101).start("crag", NAMES)
    address = taps(tablet, 4).address
    other = twin(tablet)
    tablet.open_game.save.hand_over(1, "novice")
    taps(tablet, 30).open_game.save.hand_over(1, "")
    tablet.finish().start("chicago", ("Dev", "Bo")).finish()
    other.open(address)
    other.finish().start("chicago", ("Dev", "Bo")).finish()
    rename(other, "Cleo", "Cleopatra")
    take_in(tablet, backup_of(other))
    return tablet


def _unusual(game_id):
    option = find_game(game_id).options[0]
    return option.key, next(value for value in option.values if value != option.default)


def freeze(folder):
    """The names of the files that were added."""
    makers = {"backup": lambda: backup_of(evening()).decode()}
    makers["backup-merged"] = lambda: backup_of(two_tablets()).decode()
    for kind in ("roster", "table", "settings", "night"):
        makers[kind] = lambda kind=kind: (store := evening().store)[store.keys(kind)[0]]
    for game_id in GAME_IDS:
        makers[f"{game_id}.finished"] = lambda game_id=game_id: game(game_id, True)
        makers[f"{game_id}.unfinished"] = lambda game_id=game_id: game(game_id, False)
    folder.mkdir(parents=True, exist_ok=True)
    missing = [name for name in makers if not (folder / f"{name}.json").exists()]
    for name in missing:
        text = makers[name]().rstrip()
        (folder / f"{name}.json").write_text(text + "\n", "ascii")
    return missing


if __name__ == "__main__":
    print("\n".join(freeze(FOLDER / f"format-{FORMAT}")) or "Nothing is missing.")
