"""The check against browser-compat-data finds what the oldest browsers lack."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
TOO_NEW = {
    "a.css": "p { hyphens: auto; align-items: safe center; width: 2rcap; b { color: red } }",
    "a.js": "Object.groupBy([], String); [1].values().take(1); document.body.checkVisibility();",
}
OLD_ENOUGH = {
    "b.css": "p:has(b) { -webkit-hyphens: auto; hyphens: auto; grid-template-rows: subgrid }",
    "b.js": "const own = { groupBy() {} }; own.groupBy([1].at(-1));",
}


def test_it_names_each_feature_that_is_too_new_and_no_other(tmp_path):
    for name, text in (TOO_NEW | OLD_ENOUGH).items():
        (tmp_path / name).write_text(text)
    command = ["node", "lint/compat.js", tmp_path]
    checked = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert checked.returncode == 1 and "/b." not in checked.stdout
    found = {line.split()[1].rpartition(".")[2] for line in checked.stdout.splitlines()}
    expected = {"hyphens", "safe", "rcap", "nesting", "groupBy", "take", "checkVisibility"}
    assert found >= expected
