"""What templates write out."""

from markupsafe import Markup

from pubdice_site.templating import environment


def test_text_stays_text_whatever_was_written_before_it():
    template = environment().from_string("{% for one in values %}<p>{{ one }}</p>{% endfor %}")
    values = [Markup("<b>"), "<b>", Markup("<b>"), ["<"], 1, True]
    written = ["<b>", "&lt;b&gt;", "<b>", "[&#39;&lt;&#39;]", "1", "True"]
    assert template.render(values=values) == "".join(f"<p>{one}</p>" for one in written)
