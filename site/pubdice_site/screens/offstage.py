"""A second table, for games that are only shown or tried. Nothing on it is ever stored."""

from collections.abc import Mapping

from pubdice_site.context import AppContext
from pubdice_site.device import Device
from pubdice_site.storage.scratch import ScratchStore


class _Offstage:
    """Its clock stands still, so that a game's own cannot run out while people read."""

    def __init__(self, device: Device) -> None:
        self.store = ScratchStore()
        self._device, self._now = device, device.now()

    def now(self) -> float:
        return self._now

    def random_word(self) -> int:
        return self._device.random_word()

    def strategy_file(self, name: str) -> bytes:
        return self._device.strategy_file(name)

    def cards(self) -> str:
        return self._device.cards()

    def languages(self) -> Mapping[str, str]:
        return self._device.languages()

    def catalogue(self, code: str) -> bytes:
        return self._device.catalogue(code)


def offstage(context: AppContext) -> AppContext:
    other = AppContext(_Offstage(context.device))
    other.facts = context.facts
    for key in ("sound", "speed"):
        other.settings.choose(key, context.settings[key])
    return other
