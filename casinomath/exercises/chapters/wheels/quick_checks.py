from fractions import Fraction
from random import Random

from casinomath.core.formats import number, percent

from ...kinds import multiple_choice
from ...model import ExerciseSet, Misconception, Problem
from ...variants import is_set_work, pick

exercises = ExerciseSet("wheels")


@exercises.add("weighted", "Read the wheel", "Quick check")
def weighted(rng: Random) -> Problem:
    if is_set_work(rng):
        blanks, top, doubles = rng.randrange(20, 60), rng.randrange(7, 20, 2), rng.randrange(5, 9)
    else:
        top, doubles, blanks = rng.choice((4, 5, 6)), rng.choice((2, 3)), rng.choice((12, 14, 15))
    size, painted = 1 + doubles + blanks, top + 2 * doubles
    return Problem(
        f"A wheel has equal wedges. One returns {top}. Another {doubles} return 2, and {blanks} "
        "return nothing. What is its RTP?",
        hint="Add up what is painted on all the wedges, and share it among them.",
        solution=f"The prizes add up to {painted}, over {size} wedges. That is "
        f"{percent(Fraction(painted, size))}.",
        answer=Fraction(painted, size),
        kind="rate",
        misconceptions=(
            Misconception(
                "plain-average",
                Fraction(top + 2, 3),
                "Each prize must count once for every wedge that it is on.",
            ),
            Misconception(
                "winners-only", Fraction(painted, 1 + doubles), "The blank wedges count too."
            ),
        ),
    )


@exercises.add("fair-return", "A fair prize", "Quick check")
def fair_return(rng: Random) -> Problem:
    size, count = pick(rng, (37, 41, 54), range(55, 100)), pick(rng, (4, 7, 8, 15), range(3, 17))
    return Problem(
        f"A colour has {count} of a wheel's {size} equal wedges. How many stakes must it return, "
        "your own included, to be a fair bet?",
        hint="The chance times the return must be 1.",
        solution=f"One over the chance is ${size}/{count}$, or {number(Fraction(size, count), 2)}.",
        answer=Fraction(size, count),
        unit="stakes",
        misconceptions=(
            Misconception(
                "profit", Fraction(size - count, count), "That is the profit. Add your own stake."
            ),
            Misconception("chance", Fraction(count, size), "That is the chance of winning."),
        ),
    )


@exercises.add("often-ahead", "A profit on most spins", "Quick check")
def often_ahead(rng: Random) -> Problem:
    covered = pick(rng, (25, 30), (26, 27, 28, 29, 31, 32, 33, 34))
    spins = rng.choice((200, 300, 500))
    return multiple_choice(
        rng,
        "A roulette wheel has 37 pockets, and a bet on one number returns 36. Kim puts one point "
        f"on each of {covered} numbers, and so makes a profit on "
        f"{percent(Fraction(covered, 37), 0)} of spins. Lee puts {covered} points on one number. "
        f"Each plays {spins} spins. Which statement is true?",
        right="They expect the same loss, and Lee's result has more spread.",
        wrong={
            "often-is-good": (
                "Kim expects a smaller loss, since Kim gains on most spins.",
                f"Kim gains only {36 - covered} on a good spin, and loses {covered} on a bad one.",
            ),
            "edges-add": (
                "Lee expects a smaller loss, since Lee pays only one edge.",
                "The edge applies to each point staked, and they stake the same.",
            ),
            "mean-is-all": (
                "They expect the same loss, and their spread is the same too.",
                "Chips cannot move the mean, but they do move the spread.",
            ),
        },
        hint="What does each single point lose, on average? How large can one spin's profit be?",
        solution=f"Each stakes {covered * spins:,} points, and expects to lose a 37th of them: "
        f"about {number(Fraction(covered * spins, 37))}. But one spin gains Kim at most "
        f"{36 - covered}, while Lee can gain {35 * covered:,}.",
    )
