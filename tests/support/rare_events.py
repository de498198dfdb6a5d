"""Games with the events that random play hardly ever reaches: tests/rare/GAME-ID*.txt"""

from pathlib import Path

from pubdice.records import read_record

FOLDER = Path(__file__).parents[1] / "rare"


def rare_matches(game_id):
    return [read_record(path.read_bytes()).match for path in sorted(FOLDER.glob(f"{game_id}*.txt"))]
