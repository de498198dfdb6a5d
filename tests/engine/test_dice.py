"""The dice are fair. Every source here is seeded or counted out, so nothing is left to luck."""

import random
from collections import Counter
from itertools import permutations, product

import pytest

from pubdice import dice
from pubdice.games import bowling
from pubdice.protocol import D6, ROLL, Move

THROWS = 600_000
LIMIT = 20.52
"""The chi-squared that a fair die exceeds once in 1,000 trials (five degrees of freedom)."""


def unevenness(below):
    handful = Move(0, ROLL, dice=(D6,) * THROWS)
    counts = Counter(dice.throw(handful, below))
    return sum((counts[face] - THROWS / 6) ** 2 / (THROWS / 6) for face in D6)


def seeded():
    rng = random.Random(1)
    return dice.unbiased(lambda: rng.getrandbits(32))


def test_the_faces_come_up_evenly():
    assert unevenness(seeded()) < LIMIT


def test_a_die_biased_by_two_percent_would_be_caught():
    fair = seeded()
    # One face in 17 throws of 100, which is 2% more than its one in six.
    loaded = [5] * 85 + [0, 1, 2, 3, 4] * 83
    assert unevenness(lambda _: loaded[fair(len(loaded))]) > LIMIT


@pytest.mark.parametrize("bound", [1, 2, 6, 7, 10, 26])
def test_every_result_has_the_same_number_of_words(monkeypatch, bound):
    monkeypatch.setattr(dice, "WORDS", 256)
    # Falling order puts the words to be rejected first.
    below = dice.unbiased(iter(reversed(range(256))).__next__)
    each = 256 // bound
    assert Counter(below(bound) for _ in range(each * bound)) == dict.fromkeys(range(bound), each)


def test_the_four_highest_words_are_drawn_again():
    words = iter([2**32 - 1, 2**32 - 4, 2**32 - 5])
    assert dice.unbiased(words.__next__)(6) == 5
    assert list(words) == []


def test_a_shuffle_gives_every_order_once():
    def shuffle(draws):
        left = iter(draws)
        return tuple(dice.shuffled("abcd", lambda _: next(left)))

    draws = product(range(4), range(3), range(2), range(1))
    assert sorted(map(shuffle, draws)) == list(permutations("abcd"))


def test_each_die_shows_its_own_sides():
    ball = Move(0, ROLL, dice=bowling.DICE)
    thrown = [dice.throw(ball, lambda _, side=side: side) for side in range(6)]
    assert tuple(zip(*thrown, strict=True)) == bowling.DICE


def test_only_a_shuffled_throw_changes_order():
    move = Move(0, ROLL, dice=((1,), (2,), (3,)))
    assert dice.throw(move, lambda bound: bound - 1) == (1, 2, 3)
    assert dice.throw(move._replace(shuffled=True), lambda bound: bound - 1) == (3, 2, 1)
