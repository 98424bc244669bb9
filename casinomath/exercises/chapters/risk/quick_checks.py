from fractions import Fraction
from random import Random

from casinomath.core.formats import significant

from ...kinds import in_parts, multiple_choice
from ...model import ExerciseSet, Misconception, Problem
from ...variants import pick

exercises = ExerciseSet("risk")


@exercises.add("margin", "Rows and margins", "Quick check")
def margin(rng: Random) -> Problem:
    one = pick(rng, (12, 15, 20), range(21, 53))
    two, none, other = rng.randrange(3, 12), rng.randrange(4, 12), rng.randrange(13, 20)
    row = none + one + two
    total = row + other + 30
    return in_parts(
        f"A village has {total} homes, and you pick one at random. $X$ is its number of cars, and "
        f"$Y$ is its number of bicycles. Of the homes with no car, 10 have no bicycle, {other} "
        f"have one and 20 have two. Of those with one car, {none} have no bicycle, {one} have "
        f"one and {two} have two. There are no other homes.",
        Problem(
            "Find $P(Y = 1)$.",
            "",
            f"Add the column: $({other} + {one})/{total}$, which is "
            f"{significant(Fraction(other + one, total), 3)}.",
            Fraction(other + one, total),
            "probability",
            misconceptions=(
                Misconception("one-cell", Fraction(one, total), "Add over both values of $X$."),
            ),
        ),
        Problem(
            "Find $P(Y = 2 \\mid X = 1)$.",
            "",
            f"Divide the cell by its row's total: ${two}/{row}$, which is "
            f"{significant(Fraction(two, row), 3)}.",
            Fraction(two, row),
            "probability",
            misconceptions=(
                Misconception("joint", Fraction(two, total), "Keep only the homes with one car."),
            ),
        ),
        hint="Draw the joint table, with a row for each value of $X$, and fill in its margins.",
    )


@exercises.add("highest", "The highest die", "Quick check")
def highest(rng: Random) -> Problem:
    sides, count = pick(rng, (6, 8, 10), range(11, 41)), rng.randrange(3, 6)
    value = sides - rng.randrange(1, 4)
    answer = Fraction(value**count - (value - 1) ** count, sides**count)
    return Problem(
        f"You roll {count} fair dice, each numbered from 1 to {sides}. What is the chance that the "
        f"highest is exactly {value}?",
        hint=f"Find the chance that they are all at most {value}. Which of those rolls are wrong?",
        solution=f"Take away the rolls that stay below {value}: $({value}^{count} - "
        f"{value - 1}^{count})/{sides}^{count}$, which is {significant(answer, 3)}.",
        answer=answer,
        kind="probability",
        misconceptions=(
            Misconception(
                "at-most", Fraction(value, sides) ** count, f"That is for {value} or less."
            ),
        ),
    )


@exercises.add("zero", "No correlation", "Quick check")
def zero(rng: Random) -> Problem:
    return multiple_choice(
        rng,
        "In one town, the day's temperature and the amount of electricity used have a correlation "
        "of 0. What follows from that?",
        right="Their covariance is 0, but one may still tell you a lot about the other.",
        wrong={
            "independent": (
                "They are independent.",
                "Independence gives a correlation of 0, but the reverse can fail.",
            ),
            "no-cause": (
                "The temperature has no effect on the electricity used.",
                "What if people use heaters on cold days, and coolers on hot days?",
            ),
            "constant": (
                "The same amount of electricity is used every day.",
                "Then its standard deviation would be 0, and the correlation would not exist.",
            ),
        },
        hint="Think of the total and the gap of two dice.",
        solution="The amount used could be high on both cold and hot days, and low between. That "
        "is a strong link in the shape of a U, and its two halves can cancel in the covariance.",
    )


@exercises.add("coefficient", "Read a coefficient", "Quick check")
def coefficient(rng: Random) -> Problem:
    two = pick(rng, (2, 3, 4), range(5, 35))
    none, one = rng.randrange(1, 6), rng.randrange(2, 8)
    total = none + one + two
    ways = one**2 + 2 * none * two
    return Problem(
        f"The number of goals that a team scores in a match has the generating function $G(t) = "
        f"({none} + {one}t + {two}t^2)/{total}$. Matches are independent. What is the chance of "
        "exactly two goals in total, in two matches?",
        hint="Square $G(t)$, and collect the terms in $t^2$.",
        solution=f"The coefficient of $t^2$ in $G(t)^2$ is $({none} \\times {two} + {one}^2 + "
        f"{two} \\times {none})/{total}^2$, which is {significant(Fraction(ways, total**2), 3)}.",
        answer=Fraction(ways, total**2),
        kind="probability",
        misconceptions=(
            Misconception(
                "one-order",
                Fraction(ways - none * two, total**2),
                "Both goals could come in the first match, or both in the second.",
            ),
        ),
    )
