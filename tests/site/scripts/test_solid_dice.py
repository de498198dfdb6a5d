"""The solver behind the solid dice, run under Node."""

import gzip
import json
import subprocess
from pathlib import Path

from pubdice_tools.builder import scripts, vendor

THROWS = 3000


def test_thousands_of_throws_end_flat_and_apart_with_the_drawn_face_on_top(tmp_path):
    script = tmp_path / "throws.mjs"
    script.write_bytes(scripts.bundle(Path(__file__).with_name("throws.mjs")))
    seen = json.loads(subprocess.check_output([vendor.node(), script, str(THROWS)]))
    assert seen["faults"] == {} and seen["throws"] == THROWS
    assert seen["longest"] <= 1
    assert min(seen["knocks"][against] for against in ("felt", "wall", "die")) > THROWS
    assert seen["alone"] > 0.9 * seen["slowThrows"] > 0


def test_the_throw_weighs_at_most_15_kb(tmp_path):
    entry = tmp_path / "all.js"
    modules = sorted((scripts.FOLDER / "throw").glob("*.js"))
    entry.write_text("".join(f"export * as {m.stem} from {json.dumps(str(m))};" for m in modules))
    assert 3000 < len(gzip.compress(scripts.bundle(entry))) <= 15_000
