from fractions import Fraction
from math import gcd
from random import Random

from casinomath.core.formats import number, percent, significant

from ...kinds import in_parts
from ...model import ExerciseSet, Misconception, Problem
from ...variants import is_set_work, pick
from .dice import PLAIN, Dice, draw_point

exercises = ExerciseSet("craps")


# On twelve-sided dice, no two of these give the same chance.
RACES = [(a + 1, 25 - b) for b in range(3, 12) for a in range(1, b) if gcd(a, b) == 1]


@exercises.add("before-seven", "A race of totals", "Practice")
def before_seven(rng: Random) -> Problem:
    if is_set_work(rng):
        dice, (mine, theirs) = Dice(12), rng.choice(RACES)
    else:
        dice, mine, theirs = PLAIN, rng.choice((3, 4, 10, 11)), rng.choice((5, 6, 8, 9))
    a, b = dice.ways(mine), dice.ways(theirs)
    return Problem(
        f"{dice.note}You roll two dice until their total is {mine} or {theirs}. What is the chance "
        f"that the {mine} comes first?",
        hint="Which rolls can you ignore?",
        solution=f"Only {a + b} rolls end it, and {mine} is the total in {a} of those. That is "
        f"{percent(Fraction(a, a + b), 2)}.",
        answer=Fraction(a, a + b),
        kind="probability",
        misconceptions=(
            Misconception(
                "one-roll", Fraction(a, dice.rolls), "That is for one roll, and you keep going."
            ),
            Misconception(
                "odds", Fraction(a, b), "Divide by all the rolls that end it, your own included."
            ),
        ),
    )


@exercises.add("within", "Against the clock", "Practice")
def within(rng: Random) -> Problem:
    (dice, point), rolls = draw_point(rng), pick(rng, (2, 3), (3, 4))
    ways, ending = dice.ways(point), dice.ways(point) + dice.sides
    hit, whole = Fraction(ways, dice.rolls), Fraction(ways, ending)
    answer = whole * (1 - (1 - Fraction(ending, dice.rolls)) ** rolls)
    return Problem(
        f"{dice.note}You are rolling two dice. Your point is {point}, and you have {rolls} rolls "
        f"left. What is the chance that you roll that total, before a total of {dice.loser} and "
        "before the rolls run out?",
        hint="Add the first few terms of the series.",
        solution=f"Here $h = {ways}/{dice.rolls}$ and $q = {dice.rolls - ending}/{dice.rolls}$. "
        rf"The first {rolls} terms add up to $\frac{{{ways}}}{{{ending}}}(1 - q^{rolls})$, which "
        f"is {percent(answer, 2)}.",
        answer=answer,
        kind="probability",
        misconceptions=(
            Misconception(
                "no-seven",
                1 - (1 - hit) ** rolls,
                f"A total of {dice.loser} ends the round before you can use your other rolls.",
            ),
            Misconception(
                "added",
                rolls * hit,
                "You get a later roll only if the earlier ones settled nothing.",
            ),
            Misconception("no-limit", whole, "That is with unlimited rolls."),
        ),
    )


@exercises.add("fair-pay", "A fair point", "Practice")
def fair_pay(rng: Random) -> Problem:
    dice, point = draw_point(rng)
    ways = dice.ways(point)
    answer = Fraction(ways + dice.sides, ways)
    moral = " So a refund is better than this bet if it returns 2, and worse if it returns 4."
    return Problem(
        f"{dice.rules(point)} You are offered a new bet that you will make it. How many stakes "
        "must that bet return, your own included, to be fair?",
        hint="The fair return is one over the chance.",
        solution=f"You make it {ways} times in {ways + dice.sides}, so the fair return is "
        f"{number(answer, 2)}.{moral if dice == PLAIN else ''}",
        answer=answer,
        unit="stakes",
        misconceptions=(
            Misconception("profit", answer - 1, "That is the profit. Add your own stake."),
            Misconception(
                "one-roll", Fraction(dice.rolls, ways), "That would be fair for a single roll."
            ),
        ),
    )


@exercises.add("how-long", "How long?", "Practice")
def how_long(rng: Random) -> Problem:
    dice, point = draw_point(rng)
    ending = dice.ways(point) + dice.sides
    answer = Fraction(dice.rolls, ending)
    return Problem(
        f"{dice.rules(point)} How many more rolls will the round take, on average?",
        hint="Call it $N$. You roll once, and with chance $q$ you are back where you were.",
        solution=f"$N = 1 + qN$, so $N = 1/(1 - q)$. Here {ending} of the {dice.rolls} rolls end "
        f"the round, so $N = {dice.rolls}/{ending}$, or {number(answer, 2)}.",
        answer=answer,
        unit="rolls",
        misconceptions=(
            Misconception(
                "point-only",
                Fraction(dice.rolls, dice.ways(point)),
                f"A total of {dice.loser} ends the round too.",
            ),
            Misconception("idle-only", answer - 1, "Count the last roll as well."),
        ),
    )


@exercises.add("deuce", "Deuce", "Practice")
def deuce(rng: Random) -> Problem:
    p = Fraction(pick(rng, (20, 25, 30, 35, 40, 45), range(56, 86)), 100)
    both, level = p**2, 2 * p * (1 - p)
    wins, rallies = both / (1 - level), 2 / (1 - level)
    return in_parts(
        "A game of tennis is level, at *deuce*. It goes on until one player has won two more "
        f"rallies than the other. You win each rally with chance {significant(p)}, independently.",
        Problem(
            "What is the chance that the game is level again after two rallies?",
            hint="",
            solution=rf"You win then lose, or lose then win: $q = 2 \times {significant(p)} "
            rf"\times {significant(1 - p)} = {significant(level)}$.",
            answer=level,
            kind="probability",
            misconceptions=(
                Misconception("one-order", level / 2, "You could win either of the two rallies."),
            ),
        ),
        Problem(
            "What is the chance that you win the game?",
            hint="Each return to deuce is like a roll that settles nothing.",
            solution=f"You win the next two with chance $h = {significant(both)}$. The series adds "
            f"up to $h/(1 - q)$, which is {percent(wins, 2)}.",
            answer=wins,
            kind="probability",
            misconceptions=(
                Misconception("at-once", both, "You can also win after a return to deuce."),
                Misconception("one-rally", p, "That is for one rally. You need a lead of two."),
            ),
        ),
        Problem(
            "How many more rallies does the game take, on average?",
            hint="Play two rallies. With what chance do you then start again?",
            solution=f"$N = 2 + qN$, so $N = 2/(1 - q)$, which is {number(rallies, 2)}.",
            answer=rallies,
            unit="rallies",
            misconceptions=(
                Misconception("pairs", rallies / 2, "That counts the pairs of rallies."),
            ),
        ),
        hint="Take the rallies two at a time, and draw a tree.",
    )
