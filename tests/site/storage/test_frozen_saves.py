"""What earlier releases stored opens whole. If this fails, mend the code and never the files."""

import json
import shutil

import pytest

from pubdice.catalog import GAME_IDS, find_game
from pubdice_site.storage.presets import Presets
from tests.frozen import coverage
from tests.frozen.__main__ import freeze_usual
from tests.frozen.coverage import FOLDER, LATEST
from tests.support.stores import backup_of, names, saves, take_in, taps
from tests.support.tablet import MemoryStore, Tablet

GAMES = sorted(FOLDER.glob("*/*finished.json"))


def test_every_game_is_frozen_and_freezing_only_adds(tmp_path):
    folder = shutil.copytree(LATEST, tmp_path / "saves")
    (folder / "crag.finished.json").unlink()
    (folder / "yacht.finished.json").write_text("as it was")
    assert list(freeze_usual(folder)) == ["crag.finished"]
    assert (folder / "yacht.finished.json").read_text() == "as it was"


def test_every_stored_field_verb_and_option_has_a_frozen_example():
    missing = coverage.storable() - coverage.frozen()
    assert not missing, "Run `python -m tests.frozen`"


def test_a_field_or_verb_without_an_example_is_noticed(tmp_path):
    for game_id in GAME_IDS:
        shutil.copy(LATEST / f"{game_id}.finished.json", tmp_path)
    missing = coverage.storable() - coverage.frozen(tmp_path)
    assert {("save", "corrections"), ("farkl", "pad verb", "too-few")} <= missing
    assert {("farkl", "verb", "join"), ("table", "edges"), ("night/", "shared")} <= missing


@pytest.mark.parametrize("path", GAMES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_frozen_game_opens_and_plays_on(path):
    save = json.loads(path.read_text())
    key = f"{'finished' if save['over'] else 'playing'}/{save['id']}"
    tablet = Tablet(store=MemoryStore({key: path.read_text()}))
    tablet.time = save["updated"]
    tablet.open(f"#/play/{save['id']}")
    assert tablet.match.over == path.stem.endswith(".finished")
    assert len(tablet.match.plays) == len(save["log"].split())
    assert list(tablet.match.standings) == list(zip(save["scores"], save["places"], strict=True))
    assert tablet.open_game.save.draft == save["draft"]
    # Some house rules make a game very long, so the numbered examples only make a few moves.
    if path.stem.count(".") > 1 and not save["over"]:
        assert "page-error" not in taps(tablet, 2).html
    else:
        assert "page-result" in tablet.finish().html


@pytest.mark.parametrize("folder", sorted(FOLDER.glob("format-*")), ids=lambda path: path.name)
def test_the_other_frozen_documents_open(folder):
    texts = {
        kind: (folder / f"{kind}.json").read_text() for kind in ("roster", "table", "settings")
    }
    night = (folder / "night.json").read_text()
    stored = Tablet(store=MemoryStore({**texts, f"night/{json.loads(night)['id']}": night}))
    imported = Tablet()
    said = take_in(imported, (folder / "backup.json").read_bytes())
    assert said == "Added 3 games, 1 night and 3 players."
    rules = json.loads(texts["table"])["rules"]["farkl"]
    for context in (stored.app.context, imported.app.context):
        assert [player.name for player in context.roster.players] == ["Zoë", "Bo", "Cleo"]
        assert [chair.name for chair in context.last_setup.chairs] == ["Zoë", "Bo", "Cleo"]
        assert context.last_setup.rules_for(find_game("farkl")).items() >= rules.items()
        assert context.settings["speed"] == "fast"
        assert context.nights.present(context.nights.latest()) == context.roster.players
        assert context.storage.unreadable == {}


def test_the_frozen_backup_of_two_tablets_that_have_met_opens_whole():
    text = (FOLDER / "format-1/backup-merged.json").read_bytes()
    tablet = Tablet()
    take_in(tablet, text)
    assert names(tablet) == ["Zoë", "Bo", "Cleopatra", "Dev"]
    assert [len(save.stand_ins) for save in saves(tablet)].count(1) == 1
    assert tablet.open("#/history").html.count("another ending") == 1
    kept = json.loads(backup_of(tablet))["roster"]
    assert [player.pop("unnamed") for player in kept["players"]] == [False] * 4
    assert kept == json.loads(text)["roster"] and kept["renamed"] and kept["joined"]


@pytest.mark.parametrize("imported", [False, True])
def test_the_frozen_tablet_with_one_of_everything_opens_whole(imported):
    stored = json.loads((FOLDER / "format-1/tablet-1.json").read_text())
    tablet = Tablet(store=MemoryStore({} if imported else stored))
    tablet.time = json.loads(stored["latest/plan"])[0]["touched"]
    if imported:
        take_in(tablet, (FOLDER / "format-1/backup-of-tablet-1.json").read_bytes())
    context = tablet.app.context
    games = [json.loads(text) for key, text in stored.items() if key.startswith(("pl", "fi"))]
    assert sorted(save.log for save in saves(tablet)) == sorted(game["log"] for game in games)
    for game in games:
        tablet.open(f"#/play/{game['id']}")
        assert [standing.score for standing in tablet.match.standings] == game["scores"]
    assert names(tablet) == ["Zoë", "Bo", "Cleopatra", "Dev", "Eli", "Fay"]
    assert Presets(context.storage, "farkl").named == {"Gran's": {"target": 5000, "three-1s": 1000}}
    assert context.last_setup.between_us and context.settings["theme"] == "daylight"
    tablet.open("#/history/nights")
    nights = [summary for _day, summary in tablet.app.screen.nights]
    assert [
        {row.player.name: row.points for row in night.rows if not row.player.computer}
        for night in nights
    ] == [
        {"Fay": "3", "Dev": "2", "Eli": "2", "Zoë": "0"},
        {"Bo": "1", "Dev": "0"},
        {"Bo": "1", "Dev": "0"},
    ]
    tablet.open("#/settings")
    assert context.storage.unreadable == {}


def test_undo_takes_back_the_frozen_changes_of_seat():
    tablet = Tablet(store=MemoryStore(json.loads((FOLDER / "format-1/tablet-3.json").read_text())))
    context = tablet.app.context
    before = [chair.name for chair in context.attendance.chairs]
    tablet.open(f"#/play/{context.last_setup.seat_changes[-1].game}")
    while tablet.match.plays:
        tablet.tap("undo")
    assert before == ["Dev", "Hana", "Jo", "Ivy"]
    assert [chair.name for chair in context.attendance.chairs] == ["Dev", "Hana", "Eli"]
