"""Hands a backup to the browser as a download."""

from time import localtime

from pubdice_site.pub import Pub
from pubdice_site.stored.backup import Backup, write_backup


def export(pub: Pub, backup: Backup, label: str = "") -> str:
    """The name of the file."""
    year, month, day, *_ = localtime(pub.device.now())
    name = f"pub-dice-{year}-{month:02}-{day:02}{'-' if label else ''}{label}.json"
    pub.effect("download", name=name, type="application/json", text=write_backup(backup))
    return name
