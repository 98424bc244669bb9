from fractions import Fraction
from itertools import product
from math import gcd
from random import Random

from casinomath.core.formats import number, percent, significant

from ...kinds import in_parts
from ...model import ExerciseSet, Misconception, Problem
from ...variants import is_set_work, pick

exercises = ExerciseSet("wheels")

# Tens of points on each bet. In order of the answer, so that neighbouring seats are far apart.
MIXES = sorted(
    (
        (five, red)
        for five, red in product(range(1, 10), repeat=2)
        if five != red and gcd(five, red) == 1 and (five > 3 or red not in (4, 5, 7))
    ),
    key=lambda chips: chips[0] / chips[1],
)


@exercises.add("spin-again", "Spin again", "Practice")
def spin_again(rng: Random) -> Problem:
    if is_set_work(rng):
        blanks, prizes, again = rng.randrange(23, 53), rng.choice((7, 9, 11)), rng.randrange(3, 9)
    else:
        prizes, again, blanks = rng.choice((2, 3)), rng.choice((3, 4, 6)), rng.choice((8, 9, 11))
    size, painted = prizes + again + blanks, 3 * prizes
    answer = Fraction(painted, size - again)
    return Problem(
        f"A wheel has {prizes} wedges that return 3, {blanks} that return nothing, and {again} "
        "that say *spin again*, which is free. The wedges are equal. What is its RTP?",
        hint="Call it $R$. What is a *spin again* wedge worth?",
        solution=f"$R = ({painted} + {again}R) / {size}$, so ${size - again}R = {painted}$, and "
        f"$R$ is {percent(answer)}.",
        answer=answer,
        kind="rate",
        misconceptions=(
            Misconception(
                "refund",
                Fraction(painted + again, size),
                "Another spin is not a refund. On this wheel it is worth less than a stake.",
            ),
            Misconception(
                "blank", Fraction(painted, size), "A *spin again* wedge is worth something."
            ),
        ),
    )


@exercises.add("spins-per-round", "How many spins?", "Practice")
def spins_per_round(rng: Random) -> Problem:
    again, size = pick(rng, (5, 6, 8, 12, 15), range(8, 42)), pick(rng, [20], [50])
    share = Fraction(again, size)
    return Problem(
        f"Of a wheel's {size} equal wedges, {again} say *spin again*. Any other wedge ends the "
        "round. How many spins does a round take, on average?",
        hint="Call it $N$. You always spin once, and sometimes you are then back at the start.",
        solution=f"$N = 1 + {significant(share)}N$, so $N = 1 / {significant(1 - share)}$, which "
        f"is {number(1 / (1 - share), 2)}.",
        answer=1 / (1 - share),
        unit="spins",
        misconceptions=(
            Misconception("once", 1 + share, "The second spin can say *spin again* too."),
            Misconception("extra", share / (1 - share), "Count the first spin as well."),
        ),
    )


@exercises.add("mix", "A table full of chips", "Practice")
def mix(rng: Random) -> Problem:
    red = pick(rng, (20, 30, 50), range(60, 360, 10))
    dozen, single = rng.choice((10, 15)), rng.choice((2, 4, 5))
    staked = red + dozen + single
    edge = Fraction(1, 37)
    return Problem(
        "A roulette wheel has 18 red pockets, 18 black ones and a zero. Red returns 2, a dozen 3 "
        "and one number 36. "
        f"You put {red} points on red, {dozen} on the second dozen and {single} on 17, which is "
        "black and in that dozen. How many points do you expect to lose on one spin?",
        hint="Do the overlaps matter?",
        solution="By linearity, the overlaps do not matter. Every chip loses a 37th on average, "
        f"so the answer is ${staked}/37$, or {significant(staked * edge, 3)}.",
        answer=staked * edge,
        unit="points",
        misconceptions=(
            Misconception(
                "edges-add", 3 * staked * edge, "Each bet's edge applies only to its own chips."
            ),
            Misconception("per-point", edge, "That is the loss on each point staked."),
        ),
    )


@exercises.add("five-numbers", "The odd one out", "Practice")
def five_numbers(rng: Random) -> Problem:
    if is_set_work(rng):
        five, red = rng.choice(MIXES)
    else:
        five, red = rng.choice((1, 2, 3)), rng.choice((4, 5, 7))
    answer = Fraction(3 * five + 2 * red, 38 * (five + red))
    return Problem(
        "Red covers 18 of the 36 numbers and returns 2. "
        f"On a wheel with two zeros, you put {10 * five} points on the five-number bet, which "
        f"returns 7, and {10 * red} on red. What share of your total stake do you expect to lose?",
        hint="Find each bet's edge, and weight it by its points.",
        solution="The five numbers return $35/38$, which loses $3/38$. Red loses $2/38$. The "
        "weighted mean is "
        rf"$$\frac{{{10 * five} \times 3 + {10 * red} \times 2}}"
        rf"{{{10 * (five + red)} \times 38}}$$ or {percent(answer, 2)}.",
        answer=answer,
        kind="rate",
        misconceptions=(
            Misconception(
                "unweighted", Fraction(5, 76), "You have more on one bet than on the other."
            ),
            Misconception(
                "all-alike", Fraction(2, 38), "The five-number bet is the one exception."
            ),
        ),
    )


@exercises.add("tunnels", "Three tunnels", "Practice")
def tunnels(rng: Random) -> Problem:
    long = pick(rng, (30, 40, 50), range(33, 153, 4))
    way_out, short = rng.choice((10, 15)), rng.choice((20, 25))
    total = way_out + short + long
    remembering = way_out + Fraction(short + long, 2)
    return in_parts(
        f"A robot is in a cave with three tunnels. One leads outside in {way_out} minutes. The "
        f"other two lead back to the cave, after {short} and {long} minutes.",
        Problem(
            "The robot has no memory: each time, it picks any of the three with equal chance. "
            "How many minutes does it take to get outside, on average?",
            hint="Call it $T$. After a wrong tunnel, how long is still to go?",
            solution=rf"$$T = \frac{{{way_out} + ({short} + T) + ({long} + T)}}{{3}}$$ So "
            f"$3T = {total} + 2T$, and $T = {total}$ minutes.",
            answer=total,
            unit="minutes",
            misconceptions=(
                Misconception(
                    "one-trip", Fraction(total, 3), "That is one trip. It may need several."
                ),
            ),
        ),
        Problem(
            "A second robot also picks at random, but never takes the same tunnel twice. How "
            "many minutes does it take, on average?",
            hint="What is the chance that it tries a given wrong tunnel before the right one?",
            solution="It takes the way out once. Each wrong tunnel comes before the way out with "
            f"chance one half. By linearity, the mean is ${way_out} + {short}/2 + {long}/2 = "
            f"{significant(remembering)}$ minutes.",
            answer=remembering,
            unit="minutes",
            misconceptions=(
                Misconception(
                    "two-average-trips",
                    Fraction(2 * total, 3),
                    "It does make two trips on average, but one of them is always the way out.",
                ),
            ),
        ),
        hint="",
    )
