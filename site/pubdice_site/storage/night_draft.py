"""A night that is planned but not begun. It outlasts a reload, but not a game or the evening."""

import json

from pubdice.protocol import Refused
from pubdice_site.storage.nights import Night, night_document, read_night
from pubdice_site.storage.store import Storage

DRAFT = "latest/plan"


def keep_draft(storage: Storage, night: Night, minutes: int, last_played: str, now: float) -> None:
    dated = {**night_document(night), "id": "draft", "started": int(now), "touched": int(now)}
    storage.write(DRAFT, [dated, minutes, last_played])


def kept_draft(storage: Storage, last_played: str, now: float) -> tuple[Night, int] | None:
    try:
        document, minutes, played = json.loads(storage.text(DRAFT) or "")
        night = read_night(document)
    except (Refused, ValueError, TypeError):
        return None
    if played != last_played or type(minutes) is not int or not night.is_going(now):
        return None
    return Night(here=night.here, run=night.run, rules=night.rules), minutes
