"""Everything that players read passes through here. See docs/language.md."""

from pubdice_site.language.messages import Text, _, explain, lazy, ngettext, pgettext

__all__ = ["Text", "_", "explain", "lazy", "ngettext", "pgettext"]
