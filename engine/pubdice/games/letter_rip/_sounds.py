"""How far apart two words are, to the eye and to an English ear."""

import re
from functools import lru_cache

_RESPELLINGS = tuple(
    (re.compile(spelt), said)
    for spelt, said in (
        (r"^(?:kn|gn|pn)", "n"),
        (r"^wr", "r"),
        (r"^ma?c(?=[a-z]{3})", "mak"),
        (r"^ps", "s"),
        (r"p[hf]", "f"),
        (r"t?s?ch|t?sh|tz|zh", "S"),
        (r"S(?=[rl])", "k"),
        (r"c(?=[eiy])|z", "s"),
        (r"ck|c|qu(?=e?$)|q|kh", "k"),
        (r"x", "ks"),
        (r"^gh", "g"),
        (r"gh", ""),
        (r"d[gj]|g(?=[eiy])", "j"),
        (r"th", "t"),
        (r"(?<=.)h", ""),
        (r"(?<=[aeiou])[wy](?![aeiou])", ""),
        (r"(?<=[aeiou][^aeiou])e(?=s?$)", ""),
        (r"(?<=.)y|ee|ea|ie|ei", "i"),
        (r"oo|ou|ew|eu", "u"),
        (r"(.)\1+", r"\1"),
    )
)
_VOWELS = "aeiou"
_KIN = ("sS", "kS", "jS", "gj", "gk", "jy", "fv", "vw", "dt", "bp", "mn")
_SWAP_COST = {(a, b): 0.4 for a in _VOWELS for b in _VOWELS} | {
    pair: 0.4 for a, b in map(tuple, _KIN) for pair in ((a, b), (b, a))
}
_FAINT = f"{_VOWELS}hwyr"
"""Sounds that are easily added or dropped."""


@lru_cache(maxsize=2048)
def sound_of(word: str) -> str:
    for spelt, said in _RESPELLINGS:
        word = spelt.sub(said, word)
    return word


def skeleton(word: str) -> str:
    """Its first sound, and its other consonants."""
    sound = sound_of(word).lower()
    return sound[:1] + "".join(letter for letter in sound[1:] if letter not in _VOWELS)


def _distance(one: str, other: str, by_ear: bool) -> float:
    def gap(letter: str) -> float:
        return 0.5 if by_ear and letter in _FAINT else 1

    rows = [[0.0]]
    for letter in other:
        rows[0].append(rows[0][-1] + gap(letter))
    for i, mine in enumerate(one):
        above, row = rows[-1], [rows[-1][0] + gap(mine)]
        for j, theirs in enumerate(other):
            swap = 0 if mine == theirs else _SWAP_COST.get((mine, theirs), 1.5) if by_ear else 1
            cost = min(above[j] + swap, above[j + 1] + gap(mine), row[j] + gap(theirs))
            if i and j and (mine, one[i - 1]) == (other[j - 1], theirs):
                cost = min(cost, rows[-2][j - 1] + 0.7)
            row.append(cost)
        rows.append(row)
    return rows[-1][-1]


@lru_cache(maxsize=2048)
def difference(one: str, other: str) -> float:
    """The share that must change, of the letters or of the sounds: 0 for none, about 1 for all."""
    if one == other:
        return 0
    said = sound_of(one), sound_of(other)
    return min(
        _distance(one, other, by_ear=False) / max(len(one), len(other)),
        _distance(*said, by_ear=True) / max(1, *map(len, said)),
    )
