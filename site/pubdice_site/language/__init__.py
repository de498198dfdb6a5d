"""Everything that players read passes through here. See docs/language.md."""

from pubdice_site.language.messages import Text, _, explain, lazy, lazy_pgettext, ngettext, pgettext

__all__ = ["Text", "_", "explain", "lazy", "lazy_pgettext", "ngettext", "pgettext"]
