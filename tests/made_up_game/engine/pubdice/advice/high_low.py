from pubdice.advice.adviser import TURN_POINTS, Advice, Adviser, best_first


def advise(match, tables):
    return Advice(TURN_POINTS, True, best_first((m.play(), sum(m.args)) for m in match.moves))


def first(match, seat, below, tables):
    return match.moves[0].play()


ADVISER = Adviser(first, first, advise=advise)
