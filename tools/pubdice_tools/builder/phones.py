"""The small pages that phones open. A game that has a phone/ folder gets one, at `GAME-ID/`."""

from pathlib import Path

from pubdice.catalog import GAME_IDS, module_name
from pubdice_site.language.choice import ENGLISH
from pubdice_site.templating import PACKAGE, render
from pubdice_tools import cache, catalogues
from pubdice_tools.builder import scripts

POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src data:",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
)


def pages() -> dict[str, dict[str, bytes]]:
    """Each page's files, by the folder that they go in."""
    folders = {game: PACKAGE / "games" / module_name(game) / "phone" for game in GAME_IDS}
    return {game: _page(folder) for game, folder in folders.items() if folder.is_dir()}


def _page(folder: Path) -> dict[str, bytes]:
    sheets = (PACKAGE / "styles/tokens.css", folder / "page.css")
    style = scripts.squeezed_css("".join(path.read_text("utf-8") for path in sheets))
    script = scripts.remembered(folder / "page.js")
    stem = f"page-{cache.digest(style, script)[:12]}"
    template = (folder / "index.html").relative_to(PACKAGE).as_posix()
    parts = {"style": f"{stem}.css", "script": f"{stem}.js", "policy": "; ".join(POLICY)}
    texts = catalogues.in_every_language(lambda code: render(template, language=code, **parts))
    files = {
        "index.html" if code == ENGLISH else f"{code}.html": text.encode()
        for code, text in texts.items()
    }
    return files | {f"{stem}.css": style, f"{stem}.js": script}
