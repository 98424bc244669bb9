from fractions import Fraction
from math import comb, exp, factorial
from random import Random

from casinomath.core.formats import percent, significant
from casinomath.theory import hypergeometric

from ...kinds import in_parts, multiple_choice
from ...model import ExerciseSet, Misconception, Problem
from ...variants import pick

exercises = ExerciseSet("lottery")


@exercises.add("faulty", "Testing a box of lamps", "Practice")
def faulty(rng: Random) -> Problem:
    lamps = pick(rng, range(18, 26), range(26, 60))
    bad, tested = rng.randrange(3, 6), rng.randrange(6, 9)
    found = hypergeometric(lamps, bad, tested)
    return Problem(
        f"A box has {lamps} lamps, and {bad} of them are faulty. An inspector tests {tested} "
        "different lamps, chosen at random. What is the chance of finding at least one fault?",
        hint="First find the chance that all the tested lamps come from the good ones.",
        solution=f"Of the {comb(lamps, tested):,} samples, {comb(lamps - bad, tested):,} have only "
        f"good lamps. Divide, and subtract from 1, to get {percent(1 - found[0])}.",
        answer=1 - found[0],
        kind="probability",
        misconceptions=(
            Misconception("exactly-one", found[1], "Two or more faults also count."),
            Misconception(
                "replaced",
                1 - Fraction(lamps - bad, lamps) ** tested,
                "No lamp is tested twice, so the tests are not independent.",
            ),
        ),
    )


@exercises.add("mean-matches", "Counting fish", "Practice")
def mean_matches(rng: Random) -> Problem:
    fish = pick(rng, range(60, 100, 5), range(101, 171))
    tagged, caught = rng.randrange(15, 28), rng.randrange(29, 45)
    p = Fraction(tagged, fish)
    mean, replaced = caught * p, caught * p * (1 - p)
    variance = replaced * Fraction(fish - caught, fish - 1)
    return in_parts(
        f"A pond has {fish} fish, and {tagged} of them have a tag. A net catches {caught} of the "
        "fish at random. Let $X$ be the number of tagged fish in the net.",
        Problem(
            "What is $E(X)$?",
            hint="",
            solution=f"Each caught fish has a tag with chance $p = {tagged}/{fish}$. Multiply by "
            f"{caught}, to get {significant(mean, 4)}.",
            answer=mean,
            misconceptions=(Misconception("one-fish", p, "That is for a catch of one fish."),),
        ),
        Problem(
            r"What is $\mathrm{Var}(X)$?",
            hint="",
            solution=f"$np(1-p)$ is {significant(replaced, 4)}. Multiply by "
            f"${fish - caught}/{fish - 1}$, to get {significant(variance, 4)}.",
            answer=variance,
            misconceptions=(
                Misconception("binomial", replaced, "That would be right with replacement."),
            ),
        ),
        hint="The fish are drawn without replacement. What are $N$, $K$ and $n$?",
    )


@exercises.add("keno", "A keno pay table", "Practice")
def keno(rng: Random) -> Problem:
    top, low = pick(rng, range(38, 47), range(18, 38)), pick(rng, (1, 2), (1, 2, 3))
    chances = hypergeometric(80, 3, 20)
    rtp = low * chances[2] + top * chances[3]
    return Problem(
        "In keno, 20 balls are drawn from 80. You stake 1 point on 3 numbers. Exactly two matches "
        f"return {low}, and three return {top}. Anything else loses. What is the RTP?",
        hint="It is quicker to think of your 3 numbers as drawn from 20 winners and 60 losers.",
        solution=f"Of {comb(80, 3):,} tickets, {comb(20, 2) * 60:,} have two matches and "
        f"{comb(20, 3):,} have three. Multiply each chance by its return and add, to get "
        f"{percent(rtp)}.",
        answer=rtp,
        kind="rate",
        misconceptions=(
            Misconception("top-only", top * chances[3], "Add the prize for two matches."),
            Misconception(
                "independent",
                Fraction(9 * low + top, 64),
                "After one match, only 19 of the other 79 numbers are winners.",
            ),
        ),
    )


@exercises.add("years", "Years of tickets", "Practice")
def years(rng: Random) -> Problem:
    span, weekly = pick(rng, range(20, 41, 5), range(41, 71)), rng.randrange(3, 14)
    bought = 52 * weekly * span
    mean, answer = bought / 54_201, 1 - (1 - 1 / 54_201) ** bought
    return Problem(
        "A ticket matches five numbers with chance 1 in 54,201. You buy "
        f"{weekly} tickets with random numbers each week, for 52 weeks a year and {span} years. "
        "What is the chance that you match five at least once?",
        hint=r"Find the expected number of times, $\lambda$. The chance of none is $e^{-\lambda}$.",
        solution=rf"You buy {bought:,} tickets, so $\lambda$ is {significant(mean, 4)}. Then "
        rf"$1 - e^{{-\lambda}}$ is {significant(answer, 4)}.",
        answer=answer,
        kind="probability",
        misconceptions=(
            Misconception("mean", mean, "That is the expected number of times, not a chance."),
        ),
    )


@exercises.add("misprints", "Misprints", "Practice")
def misprints(rng: Random) -> Problem:
    errors, pages = pick(rng, range(220, 380, 20), range(221, 380, 2)), rng.choice((125, 140, 160))
    mean = errors / pages
    none, one, two, three = (exp(-mean) * mean**k / factorial(k) for k in range(4))
    more = 1 - none - one - two
    return in_parts(
        f"A book has {errors} misprints, placed at random on its {pages} pages. Use the Poisson "
        "distribution for the number on one page.",
        Problem(
            "What is the chance that the page has no misprint?",
            hint="",
            solution=rf"$\lambda$ is {significant(mean, 4)}, so $e^{{-\lambda}}$ is "
            f"{significant(none, 4)}.",
            answer=none,
            kind="probability",
            misconceptions=(Misconception("some", 1 - none, "That is for at least one."),),
        ),
        Problem(
            "What is the chance that it has three or more?",
            hint="Subtract the chances of the smaller counts from 1.",
            solution=f"One misprint has chance {significant(one, 4)}, and two have "
            f"{significant(two, 4)}. Subtract these and the chance of none from 1, to get "
            f"{significant(more, 4)}.",
            answer=more,
            kind="probability",
            misconceptions=(
                Misconception("exactly", three, "Four or more also count."),
                Misconception("two-or-more", more + two, "Subtract the chance of two as well."),
            ),
        ),
        hint=r"$\lambda$ is the mean number of misprints on a page.",
    )


@exercises.add("rollover", "Too many rollovers", "Practice")
def rollover(rng: Random) -> Problem:
    mean = rng.randrange(2, 5)
    return multiple_choice(
        rng,
        f"An honest lottery sells {mean} times as many tickets as there are combinations. With "
        f"random tickets, nobody would win in {percent(exp(-mean))} of its draws. Over many years, "
        f"nobody wins in {percent(2 * exp(-mean), 0)} of them. What could explain that?",
        right="Many players choose the same combinations, so more are left unbought.",
        wrong={
            "worse-numbers": (
                "Many players choose combinations that are less likely to be drawn.",
                "In a fair lottery, all combinations are equally likely.",
            ),
            "too-many": (
                "The Poisson distribution is a poor fit when there are millions of tries.",
                "More tries make the fit better, as long as they are independent and random.",
            ),
            "memory": (
                "After a draw with a winner, the next draw is less likely to have one.",
                "The balls have no memory of earlier draws.",
            ),
        },
        hint="Imagine that everybody marked the same six numbers.",
        solution="Nobody wins when the draw is a combination that nobody bought. Copies of popular "
        "tickets cover nothing new. The mean number of winners stays the same, but there are more "
        "draws with none, and more with very many.",
    )
