"""Which language the app speaks: the table's choice, or else the browser's."""

from collections.abc import Callable, Mapping

from pubdice_site.language import messages
from pubdice_site.language.catalogue import Catalogue

ENGLISH = "en"


class Language:
    def __init__(self, names: Mapping[str, str], catalogue: Callable[[str], bytes]) -> None:
        self.names = names
        """Each language's name for itself, by its code."""
        self.code = ENGLISH
        self._catalogue = catalogue

    def take_up(self, *wanted: str) -> bool:
        """Speak the first of these that there is, and say whether that is a change."""
        code = next((code for code in wanted if code in self.names), ENGLISH)
        if code == self.code:
            return False
        messages.use(messages.English() if code == ENGLISH else Catalogue(self._catalogue(code)))
        self.code = code
        return True
