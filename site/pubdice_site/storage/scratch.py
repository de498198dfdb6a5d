"""A store that keeps nothing beyond the moment, for games that are only shown or tried."""


class ScratchStore:
    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self._texts.get(key)

    def set(self, key: str, text: str) -> None:
        self._texts[key] = text

    def remove(self, key: str) -> None:
        self._texts.pop(key, None)

    def keys(self, prefix: str) -> list[str]:
        return [key for key in self._texts if key.startswith(prefix)]

    def has_room(self, characters: int, keys: int) -> bool:
        return True

    def hold(self, key: str, text: str) -> None:
        """Nothing is ever refused, so there is nothing to hold."""

    def held(self) -> dict[str, str]:
        return {}
