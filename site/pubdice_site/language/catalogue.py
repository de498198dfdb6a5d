"""A language's messages, as the build writes them from its .po file."""

import json

COUNTS = 200
"""How many numbers have their plural form listed. Larger ones go by their last two digits."""


def key(message: str, context: str | None) -> str:
    return f"{context}\x04{message}" if context else message


class Catalogue:
    """Stands in for `gettext`, whose imports would be a longer download than the messages."""

    def __init__(self, text: str | bytes) -> None:
        document = json.loads(text)
        self._messages: dict[str, str] = document["messages"]
        self._plurals: dict[str, list[str]] = document["plurals"]
        self._forms: list[int] = document["forms"]

    def gettext(self, message: str, /) -> str:
        # A .po file has one entry for a message that is used both alone and with a count.
        if message in self._plurals:
            return self.ngettext(message, message, 1)
        return self._messages.get(message, message)

    def ngettext(self, one: str, many: str, num: int, /) -> str:
        count = abs(num)
        if one not in self._plurals:
            return one if count == 1 else many
        return self._plurals[one][self._forms[count if count < COUNTS else 100 + count % 100]]

    def pgettext(self, context: str, message: str, /) -> str:
        return self._messages.get(key(message, context), message)
