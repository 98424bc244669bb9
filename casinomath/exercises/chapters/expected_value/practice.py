from fractions import Fraction
from functools import cache
from itertools import product
from math import prod, sqrt
from random import Random

from casinomath.core.formats import number, percent, plural, significant
from casinomath.core.odds import Analysis
from casinomath.core.solve.analysis import analyze
from casinomath.games import CopyCards
from casinomath.theory import birthday

from ...kinds import in_parts, multiple_choice
from ...model import ExerciseSet, Misconception, Problem
from ...variants import is_set_work, pick

exercises = ExerciseSet("expected-value")


@cache
def _doubling_and_best() -> tuple[Analysis, Analysis]:
    return analyze(CopyCards(), lambda position: "double"), analyze(CopyCards())


@exercises.add("so-far", "Good so far", "Practice")
def so_far(rng: Random) -> Problem:
    seen, deck = rng.randrange(5, 9), pick(rng, [52], [*range(24, 52), *range(53, 71)])
    answer = prod((Fraction(deck - i, deck) for i in range(seen, 10)), start=Fraction(1))
    factors = r" \times ".join(rf"\frac{{{deck - i}}}{{{deck}}}" for i in range(seen, 10))
    return Problem(
        f"A game of Copy Cards draws from {deck} cards, and puts each one back. "
        f"Your first {seen} cards are all different. Given that, what is your "
        "chance of reaching ten different cards?",
        hint=f"The first {seen} draws are over. Multiply the chances for the draws that are still "
        "to come.",
        solution=f"The next card has to avoid {seen} cards, the one after that {seen + 1}, and so "
        rf"on: $${factors} \approx {percent(answer)}$$",
        answer=answer,
        kind="probability",
        misconceptions=(
            Misconception(
                "unconditional",
                1 - birthday(10, deck),
                "That was your chance before the first card. You know more now.",
            ),
            Misconception(
                "fresh-start",
                1 - birthday(10 - seen, deck),
                f"That forgets the {seen} cards you have seen. The new cards must avoid those too.",
            ),
            Misconception(
                "one-draw", Fraction(deck - seen, deck), "That gets you past the next card only."
            ),
        ),
    )


@exercises.add("fair-return", "A fair price", "Practice")
def fair_return(rng: Random) -> Problem:
    draws, deck = pick(rng, (7, 8, 11, 12, 13, 14), range(15, 19)), pick(rng, [52], range(76, 106))
    win = 1 - birthday(draws, deck)
    cards = f"cards from {deck}" if is_set_work(rng) else "cards"
    return Problem(
        f"A version of Copy Cards asks for {draws} different {cards}, and has no doubling. The "
        f"player wins with chance {number(win, 4)}. How many stakes must a win return, the "
        "player's own included, to make the game fair?",
        hint="Fair means an RTP of 100%: the chance of winning, times the return, is 1.",
        solution=rf"We need ${number(win, 4)} \times r = 1$, so $r = 1 / {number(win, 4)} \approx "
        f"{number(1 / win, 2)}$. A fair bet always returns one over the chance of winning.",
        answer=1 / win,
        unit="stakes",
        misconceptions=(
            Misconception(
                "profit",
                1 / win - 1,
                "That is the fair *profit*. The return includes the stake too.",
            ),
            Misconception(
                "house-chance",
                1 / (1 - win),
                "You divided by the house's chance. Use the player's.",
            ),
        ),
    )


@exercises.add("takings", "A night's takings", "Practice")
def takings(rng: Random) -> Problem:
    games, stake = pick(rng, (20, 30, 40, 50), range(51, 100)), rng.choice((5, 10, 20))
    odds, best = _doubling_and_best()
    early, late, win = (number(odds.profit[profit], 4) for profit in (-1, -2, 2))
    answer = games * stake * odds.house_edge
    return Problem(
        f"A player starts each of {games} games of Copy Cards with a stake of {stake} points, and "
        f"always doubles. The chances are {early} of an early loss, {late} of a late loss and "
        f"{win} of a win. An early loss comes before the doubling, and a win gains as much as was "
        "staked. How many points does the house expect to take?",
        hint="The house gains one stake on an early loss and two on a late one. A win costs it "
        "two.",
        solution=rf"Per stake, the house expects $${early} + 2 \times {late} - 2 \times {win}$$ "
        f"which is about {number(odds.house_edge, 4)}. Over {games} games at {stake} points, that "
        f"is about {number(answer, 1)}.",
        answer=answer,
        tolerance=answer / 200,
        unit="points",
        misconceptions=(
            Misconception(
                "no-double",
                games * stake * best.house_edge,
                "That is for a player who never doubles. After three cards, two stakes are at "
                "risk.",
            ),
            Misconception(
                "all-doubled",
                2 * games * stake * best.house_edge,
                "An early loss comes before the offer to double, so it costs only one stake.",
            ),
        ),
    )


@exercises.add("spread", "Measure the swing", "Practice")
def spread(rng: Random) -> Problem:
    sides = pick(rng, (4, 5, 8, 10, 12, 20), (4, 6, 8, 12, 20))
    stake = pick(rng, [1], range(2, 31))
    gain, variance = stake * (sides - 1), stake**2 * (sides - 1)
    return Problem(
        f"You stake {plural(stake, 'point')} on one face of a fair {sides}-sided die. If it comes "
        f"up you get {stake * sides} points back, and otherwise nothing. What is the standard "
        "deviation of your profit?",
        hint="First check that the expected profit is 0. Then average the squared distances from "
        "it.",
        solution=f"The profit is {gain} or −{stake}, and its mean is 0. The variance is "
        rf"$$\frac1{{{sides}}} \times {gain}^2 + \frac{{{sides - 1}}}{{{sides}}} \times "
        rf"(-{stake})^2 = {variance}$$ so the standard deviation is $\sqrt{{{variance}}} \approx "
        f"{number(sqrt(variance), 2)}$ points.",
        answer=sqrt(variance),
        unit="points",
        misconceptions=(
            Misconception("variance", variance, "That is the variance. Take its square root."),
            Misconception(
                "mean", 0, "That is the mean. The game is fair, but each result is some way from 0."
            ),
            Misconception(
                "unsquared",
                Fraction(2 * gain, sides),
                "That averages the distances. Square them first, and take the root at the end.",
            ),
        ),
    )


@exercises.add("insurance", "Insuring a bicycle", "Practice")
def insurance(rng: Random) -> Problem:
    value = pick(rng, (400, 500, 600, 800), range(810, 1800, 30))
    theft, damage = Fraction(rng.choice((2, 3)), 100), Fraction(rng.choice((8, 10, 12)), 100)
    repair, price = pick(rng, (100, 150), range(110, 200, 10)), 10 * (value // 300 + 4)
    mean = theft * value + damage * repair
    variance = theft * (value - mean) ** 2 + damage * (repair - mean) ** 2
    variance += (1 - theft - damage) * mean**2
    return in_parts(
        f"A company insures a bicycle for a year, for {price} points. With chance "
        f"{percent(theft, 0)} it is stolen, and the company pays {value:,}. With chance "
        f"{percent(damage, 0)} it is damaged instead, and the company pays {repair}. Otherwise "
        "the company pays nothing.",
        Problem(
            "What is the company's expected profit?",
            hint="",
            solution=rf"It expects to pay ${significant(theft)} \times {value:,} + "
            rf"{significant(damage)} \times {repair} = {significant(mean)}$, which leaves "
            f"{significant(price - mean)} points.",
            answer=price - mean,
            unit="points",
            misconceptions=(
                Misconception(
                    "price-lost",
                    (1 - theft - damage) * price - mean,
                    "The company keeps the price even in a year when it has to pay.",
                ),
            ),
        ),
        Problem(
            "What is the standard deviation of its profit?",
            hint="The price is certain, so it adds nothing to the spread.",
            solution=f"The three payments lie {significant(value - mean)}, "
            f"{significant(repair - mean)} and {significant(mean)} from their mean. Square those, "
            f"multiply each by its chance and add, to get {number(variance)}. The root is "
            f"{number(sqrt(variance), 1)} points.",
            answer=sqrt(variance),
            unit="points",
            misconceptions=(
                Misconception("variance", variance, "That is the variance. Take its square root."),
            ),
        ),
        multiple_choice(
            rng,
            "The company expects a profit. What follows for the owner?",
            right="The owner loses on average, but is safe from one large loss.",
            wrong={
                "only-the-mean": (
                    "The owner loses on average, so can have no reason to insure.",
                    "The mean is not the whole story. A small, certain cost may be easier to "
                    "bear than a rare, large one.",
                ),
                "both-gain": (
                    "The owner gains on average too, as a theft pays so much.",
                    "Every point that the company gains comes from the owner.",
                ),
                "every-year": (
                    "The owner pays more than comes back, in every single year.",
                    "An expected value is an average. In a year with a theft, far more comes back.",
                ),
            },
            solution="The owner's expected loss is the company's expected profit. It is the "
            "price of passing the spread to the company.",
        ),
        hint="List the three things that can happen, with their chances.",
    )


@exercises.add("points", "The unfinished match", "Practice")
def points(rng: Random) -> Problem:
    pot = pick(rng, (64, 96, 160), range(200, 600, 10))
    near, far = rng.choice(((1, 3), (1, 4), (2, 3), (2, 4)))
    goal = rng.randrange(7, 10)
    rounds = near + far - 1
    wins = sum(results.count("A") >= near for results in product("AB", repeat=rounds))
    answer = Fraction(pot * wins, 2**rounds)
    return Problem(
        f"Ana and Ben toss a fair coin. Heads is a round to Ana, and tails a round to Ben. The "
        f"first to win {goal} rounds takes {pot} points. They have to stop when Ana has won "
        f"{goal - near} and Ben {goal - far}. They agree that each should get what they would "
        "expect to get by playing on. How many points does Ana get?",
        hint=f"{rounds} more tosses would be sure to settle it. Imagine that they make all "
        f"{rounds}, even if the match ends sooner, and list the results.",
        solution=f"Ana needs {near} more, and Ben {far}. In {rounds} more tosses, exactly one of "
        f"them gets there. Of the {2**rounds} equally likely results, {wins} give Ana at least "
        rf"{near}. So she expects $\frac{{{wins}}}{{{2**rounds}}} \times {pot} = "
        f"{significant(answer)}$ points. This is known as the *problem of points*.",
        answer=answer,
        unit="points",
        misconceptions=(
            Misconception(
                "by-score",
                Fraction(pot * (goal - near), 2 * goal - near - far),
                "That shares by the rounds already won. What counts is the chance of winning "
                "from here.",
            ),
            Misconception(
                "by-need",
                Fraction(pot * far, near + far),
                "That shares by the rounds still needed, but the chances are not in that ratio.",
            ),
        ),
    )
