"""Small games whose answers are known from elsewhere."""

from fractions import Fraction

from casinomath import Chance, Choice, Game, Pay


class TwoTries(Game):
    """Roll a six for `prize` stakes. Miss, and you may pay a second stake to roll again."""

    def __init__(self, prize=6):
        self.prize = prize

    def start(self):
        return (1, None)

    def step(self, state):
        staked, roll = state
        if roll is None:
            return Chance.uniform((staked, face) for face in range(1, 7))
        if roll == 6:
            return Pay(self.prize, staked=staked)
        if roll == "quit" or staked == 2:
            return Pay(0, staked=staked)
        return Choice({"again": (2, None), "quit": (1, "quit")})


class Listed(Game):
    """A game written out as a dict from state to step. The first state is the start."""

    def __init__(self, steps):
        self.steps = steps

    def start(self):
        return next(iter(self.steps))

    def step(self, state):
        return self.steps[state]


class Walk(Game):
    """Gambler's ruin: one big loop, which returns 1 at the goal."""

    def __init__(self, begin, goal, p=Fraction(1, 2)):
        self.begin, self.goal, self.p = begin, goal, p

    def start(self):
        return self.begin

    def step(self, state):
        if state in (0, self.goal):
            return Pay(int(state > 0))
        return Chance([(self.p, state + 1), (1 - self.p, state - 1)])


class CountTosses(Game):
    """Toss until heads, and win the count. It ends, but has no last state."""

    def start(self):
        return (0, False)

    def step(self, state):
        tosses, heads = state
        return Pay(tosses) if heads else Chance.uniform([(tosses + 1, True), (tosses + 1, False)])
