"""Hands a backup to the browser as a download."""

from time import localtime

from pubdice_site.backups.file import Backup, write_backup
from pubdice_site.context import AppContext


def export(context: AppContext, backup: Backup, label: str = "") -> str:
    """The name of the file."""
    year, month, day, *_ = localtime(context.device.now())
    name = f"pub-dice-{year}-{month:02}-{day:02}{'-' if label else ''}{label}.json"
    context.effect("download", name=name, type="application/json", text=write_backup(backup))
    return name
