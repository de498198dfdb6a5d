"""What earlier releases stored opens whole. If this fails, mend the code and never the files."""

import json
import shutil

import pytest

from pubdice.catalog import GAME_IDS, find_game
from pubdice.saves import FORMAT
from tests.freeze import FOLDER, freeze
from tests.support.stores import backup_of, names, saves, take_in
from tests.support.tablet import MemoryStore, Tablet

LATEST = FOLDER / f"format-{FORMAT}"
GAMES = sorted(FOLDER.glob("*/*finished.json"))


def test_every_game_is_frozen_and_freezing_only_adds(tmp_path):
    assert len(list(LATEST.glob("*finished.json"))) == 2 * len(GAME_IDS)
    folder = shutil.copytree(LATEST, tmp_path / "saves")
    (folder / "crag.finished.json").unlink()
    (folder / "yacht.finished.json").write_text("as it was")
    assert freeze(folder) == ["crag.finished"]
    assert (folder / "yacht.finished.json").read_text() == "as it was"


@pytest.mark.parametrize("path", GAMES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_frozen_game_opens_and_plays_on(path):
    save = json.loads(path.read_text())
    key = f"{'finished' if save['over'] else 'playing'}/{save['id']}"
    tablet = Tablet(store=MemoryStore({key: path.read_text()}))
    tablet.time = save["updated"]
    tablet.open(f"#/play/{save['id']}")
    assert tablet.match.over == path.stem.endswith(".finished")
    assert len(tablet.match.plays) == len(save["log"].split()) > 0
    assert list(tablet.match.standings) == list(zip(save["scores"], save["places"], strict=True))
    assert tablet.open_game.save.draft == save["draft"]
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
