"""Runs in Pyodide, on the cut standard library. See test_shipped_python.py."""

import sys
import traceback
from importlib import import_module
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import bundles


def unpack(name):
    bundles.add(Path("/app", name).read_bytes())


# The checkout comes last and has no package at its top but the tests' own.
sys.path.append("/checkout")
unfound = set()
AT_START = set(bundles.paths())


class Witness:
    """The last finder to be asked. It sees a failed import even if the app catches the error."""

    @staticmethod
    def find_spec(name, path=None, target=None):
        unfound.add(name)


def import_everything():
    for path in set(bundles.paths()) - AT_START:
        # Templates need their environment.
        if path.endswith(".pyc") and not path.startswith("pubdice_site/compiled/"):
            import_module(path.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))


def tap_everything(tablet, address):
    tablet.open(address)
    tried = set()
    for control in tablet.controls():
        if "data-do" in control.attributes and control.do not in tried:
            tried.add(control.do)
            tablet.open(address)
            if control in tablet.controls():
                tablet.send(control.do, control.arg)


def cards():
    return import_module("pkgutil").get_data("pubdice_site", "cards.json").decode()


def begin_every_game():
    """What a first visit can do before the whole app has come, with no other game's code."""
    from pubdice_site.device import Action
    from pubdice_site.shell.app import App

    texts = {}
    store = SimpleNamespace(get=texts.get, set=texts.__setitem__, held=dict, keys=lambda _: [])
    store.remove = lambda key: texts.pop(key, None)
    device = SimpleNamespace(store=store, now=lambda: 0, random_word=count().__next__)
    device.cards, device.languages = cards, lambda: {"de": "Deutsch"}
    device.catalogue = lambda code: Path(f"/app/languages/{code}.json").read_bytes()
    device.strategy_file = lambda name: Path("/app/tables", name).read_bytes()
    first = set(bundles._files)
    for game_id in App(device).context.cards:
        app = App(device, unpack)
        app.context.settings.choose("help", "coach")
        assert app.handle(Action("report", "language", "de")).language == "de"
        for address in ("#/", f"#/{game_id}"):
            app.handle(Action("open", address))
        assert 'id="page-play"' in app.handle(Action("start")).html, game_id
        app.handle(Action("hint"))
        app.handle(Action("open", "#/"))
        assert "pubdice_site/screens/result.pyc" not in bundles.paths(), game_id
        forget_all_but(first)


def forget_all_but(paths):
    from pubdice_site.templating import environment

    for path in set(bundles._files) - paths:
        del bundles._files[path]
    for name, module in list(sys.modules.items()):
        path = getattr(module, "__file__", None) or ""
        if path.startswith(f"{bundles.ROOT}/pubdice") and path not in paths:
            del sys.modules[name]
            package, _dot, own = name.rpartition(".")
            if package in sys.modules:
                vars(sys.modules[package]).pop(own, None)
    environment.cache_clear()
    import_module("pubdice.advice.coach").find_adviser.cache_clear()
    import_module("pubdice.pads").find_pad.cache_clear()


def show_every_screen():
    from pubdice_site.shell.app import SCREENS
    from tests.support.tablet import Tablet

    tablet = Tablet(tables=lambda name: Path("/app/tables", name).read_bytes(), cards=cards())
    for card in tablet.app.context.cards.values():
        game_id = card.id
        tablet.open(f"#/{game_id}")
        tablet.open(f"#/rules/{game_id}")
        save_id = tablet.start(game_id, card.fewest).open_game.save.id
        tablet.open(f"#/menu/{save_id}")
        tablet.open(f"#/play/{save_id}")
        tablet.finish()
        assert 'id="page-result"' in tablet.html, f"{game_id}: {tablet.text}"
    for name in ("", "yacht", "nowhere", *SCREENS):
        tap_everything(tablet, f"#/{name}")
        tap_everything(tablet, f"#/{name}/{save_id}")
        tap_everything(tablet, f"#/{name}/{tablet.start('yacht').open_game.save.id}")


def deal_the_same_dice():
    from tests.support import same_dice

    tablet = same_dice.Tablet(
        tables=lambda name: Path("/app/tables", name).read_bytes(), cards=cards()
    )
    code = same_dice.link_from(same_dice.play_today(tablet))
    assert 'id="page-challenge"' in tablet.open(code).html
    print("dealt:", same_dice.fingerprint())


def read_other_encodings():
    from pubdice.records import decode

    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"):
        assert decode("Pené".encode(encoding)) == "Pené"


def report_an_error():
    from pubdice_site.templating import render

    try:
        render("screens/home.html")
    except Exception:
        assert "screens/home.html" in traceback.format_exc()
    else:
        raise AssertionError("home rendered from nothing")


unpack("first.zst")
sys.meta_path.append(Witness)
begin_every_game()
unpack("app.zst")
import_everything()
print("plays:", import_module("tests.support.playing").check_catalog())
show_every_screen()
deal_the_same_dice()
read_other_encodings()
report_an_error()
print("unfound:", *sorted(unfound))
