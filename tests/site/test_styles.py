"""All the CSS becomes one sheet, so no file may restyle another's elements by accident."""

import re
from collections import defaultdict

from pubdice_site.templating import PACKAGE


def selectors(path):
    css = re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.DOTALL)
    for head in re.findall(r"([^{};]+)\{", css):
        selector = ""
        for piece in () if re.match(r"\s*(@|from\b|to\b|[\d.]+%)", head) else head.split(","):
            selector += piece
            if selector.count("(") == selector.count(")"):
                yield selector.strip()
                selector = ""


def owner(path):
    """A game's files count as one."""
    return path.parent.name if path.parents[1].name == "games" else path.name


def test_a_rule_that_names_no_game_needs_a_class_that_only_its_game_uses():
    used = defaultdict(set)
    for path in PACKAGE.rglob("*.html"):
        for classes in re.findall(r'class="([^"]*)', path.read_text()):
            used[owner(path)].update(re.findall(r"[\w-]+", classes))
    for path in PACKAGE.glob("games/*/*.css"):
        others = set().union(*(names for user, names in used.items() if user != owner(path)))
        for selector in selectors(path):
            if ".game-" not in selector and "#" not in selector:
                classes = set(re.findall(r"\.([\w-]+)", selector))
                assert classes - others, f"{path.name}: {selector}"


def test_a_bare_class_and_an_animation_each_have_one_home():
    homes = defaultdict(set)
    for path in (p for p in PACKAGE.rglob("*.css") if p.parent.name != "phone"):
        animations = re.findall(r"@keyframes [\w-]+", path.read_text())
        # The files in styles/ are meant to reach everything.
        own = () if path.parent.name == "styles" else selectors(path)
        for name in (*animations, *(s for s in own if re.fullmatch(r"\.[\w-]+", s))):
            homes[name].add(owner(path))
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}


def test_pages_and_boards_are_laid_out_only_by_name():
    for path in (p for p in PACKAGE.rglob("*.css") if p.parent.name != "phone"):
        for query in re.findall(r"@container (?:page|board)\b([^{]*)", path.read_text()):
            assert not re.search(r"\d|orientation", query), f"{path}: {query}"
