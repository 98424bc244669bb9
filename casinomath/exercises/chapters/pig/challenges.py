from fractions import Fraction
from random import Random

from casinomath.core.formats import significant

from ...code_tasks import agrees_with
from ...kinds import in_parts
from ...model import CodeTask, ExerciseSet, Misconception, Problem
from ...variants import pick

exercises = ExerciseSet("pig")


@exercises.add("last-turn", "The price of holding", "Challenge")
def last_turn(rng: Random) -> Problem:
    theirs, need = pick(rng, (50, 60, 70, 80), range(31, 90, 2)), rng.choice((3, 4))
    again = rng.randrange(20, 46)
    q = Fraction(theirs, 100)
    finish = Fraction(7 - need, 6) + Fraction(need - 2, 6) * Fraction(5, 6)
    hold, roll = (1 - q) * finish, finish + (1 - finish) * (1 - q) * Fraction(again, 100)
    return in_parts(
        f"In Pig, your score plus your turn total is {need} short of the goal. A roll of 1 loses "
        "the turn total, and 2 to 6 are added to it. If your opponent gets a turn, they win in it "
        f"with chance {theirs}%. If they fail, you get one last turn, and lose unless you reach "
        "the goal in it.",
        Problem(
            "You hold now. What is your chance of winning?",
            hint=f"First find the chance of gaining at least {need} before a 1.",
            solution=f"A roll of {need} or more is enough. After a smaller safe roll, anything "
            f"but a 1 is enough. So you gain {need} with chance ${finish}$. Your opponent must "
            f"fail first, which leaves {significant(100 * hold, 3)}%.",
            answer=hold,
            kind="probability",
            misconceptions=(
                Misconception("no-reply", finish, "Your opponent has a turn before yours."),
                Misconception("certain", 1 - q, "Your last turn can still fail."),
            ),
        ),
        Problem(
            f"Instead, you roll on for the goal. If you lose this turn total, your last turn "
            f"would succeed with chance {again}%. What is your chance of winning?",
            hint="You can win in this turn, or in your last one.",
            solution=rf"It is ${finish} + {1 - finish} \times {significant(1 - q)} \times "
            f"{significant(Fraction(again, 100))}$, or {significant(100 * roll, 4)}%.",
            answer=roll,
            kind="probability",
            misconceptions=(Misconception("this-turn", finish, "After a 1, you can still win."),),
        ),
        hint="Draw a tree.",
    )


@exercises.add("two-machines", "Two machines", "Challenge")
def two_machines(rng: Random) -> Problem:
    gap, share = pick(rng, (4, 6, 8, 10), range(11, 41)), rng.choice((20, 30, 40))
    first, second = rng.randrange(2, 5), rng.randrange(5, 9)
    p = Fraction(share, 100)
    within, between = p * first**2 + (1 - p) * second**2, p * (1 - p) * gap**2
    return Problem(
        f"One machine fills {share}% of a factory's bags. Their weights have mean 500 g and "
        f"standard deviation {first} g. Another fills the rest, with mean {500 + gap} g and "
        f"standard deviation {second} g. What is the variance of a random bag's weight, in g²?",
        hint="Let $Y$ be the machine. Find the variance between the machines, and the mean "
        "variance within them.",
        solution=f"The two means are {gap} apart, so the variance between them is "
        rf"${significant(p)} \times {significant(1 - p)} \times {gap}^2 = {significant(between)}$. "
        f"The weighted mean of the variances {first**2} and {second**2} is {significant(within)}. "
        f"The sum is {significant(within + between)}.",
        answer=within + between,
        misconceptions=(
            Misconception("within", within, "The difference between the means adds variance."),
            Misconception("between", between, "The bags from one machine also vary."),
        ),
    )


BEST_MEAN = """def best_mean(sides):
    top = sides * sides  # hold from here
    v = list(range(top + sides))
    for t in reversed(range(top)):
        safe = v[t + 2 : t + sides + 1]
        roll = sum(safe) / sides
        v[t] = {value}
    return v[0]
"""


def _best_mean(sides: int) -> float:
    """Forwards: add each roll's mean gain, times the chance of making that roll."""
    limit = sum(range(2, sides + 1))
    visits = [1.0] + [0.0] * (limit + sides)
    for total in range(limit):
        for face in range(2, sides + 1):
            visits[total + face] += visits[total] / sides
    return sum(visits[total] * (limit - total) / sides for total in range(limit))


@exercises.add("any-die", "Let the code choose", "Challenge", practice_only=True)
def any_die(rng: Random) -> Problem:
    return Problem(
        "One turn of Pig uses a fair die numbered 1 to `sides`, on which only a 1 loses. Make "
        "`best_mean(sides)` return the highest possible mean score. In the code below, `v[t]` is "
        "the mean score from a turn total of `t`, but the player rolls for far too long. Change "
        "one line.",
        hint="At each total you have a choice. What is holding worth?",
        solution="Use `max(t, roll)`: a mean at each chance, and a maximum at each choice. With "
        f"six sides the result is {significant(_best_mean(6), 4)}, the same as holding at 20.",
        code=CodeTask(
            "best_mean",
            starter=BEST_MEAN.format(value="roll"),
            model=BEST_MEAN.format(value="max(t, roll)"),
            check=agrees_with(_best_mean, [(6,), (2,), (4,), (8,), (12,)]),
        ),
    )


@exercises.add("miner", "The lost miner", "Challenge")
def miner(rng: Random) -> Problem:
    long = pick(rng, (7, 8, 9, 10), range(15, 50))
    out, short = rng.randrange(2, 5), rng.randrange(3, 7)
    remembers = out + Fraction(short + long, 2)
    return in_parts(
        f"A miner is in a cave with three tunnels. One leads outside in {out} minutes. The others "
        f"lead back to the cave, one in {short} minutes and one in {long} minutes.",
        Problem(
            "Each time, the miner picks any of the three with equal chances. What is the mean "
            "time to get out, in minutes?",
            hint="After a wrong tunnel, the mean time still to go is the same as at the start.",
            solution=f"Call it $m$. Then $3m = {out} + ({short} + m) + ({long} + m)$, so $m$ is "
            f"{out + short + long}.",
            answer=out + short + long,
            misconceptions=(
                Misconception(
                    "one-trip",
                    Fraction(out + short + long, 3),
                    "That is the mean time for one tunnel.",
                ),
            ),
        ),
        Problem(
            "Now the miner picks equally among the tunnels not yet tried. What is the mean time?",
            hint="What is the chance that a given wrong tunnel is tried before the right one?",
            solution="By symmetry, each wrong tunnel comes before the right one half of the time. "
            f"So the mean is ${out} + {short}/2 + {long}/2$, or {significant(remembers)}.",
            answer=remembers,
            misconceptions=(
                Misconception(
                    "all-three", out + short + long, "The miner may not need all three tunnels."
                ),
            ),
        ),
        hint="Pretend that you know the first choice, and then average over it.",
    )


@exercises.add("simple-rule", "A rule that you can remember", "Open problem")
def simple_rule(rng: Random) -> Problem:
    return Problem(
        "Nobody can remember the whole map. Invent a rule for Pig to 100 that fits in two "
        "sentences, and uses both scores. Put it in place of “hold at 20” in the chapter's "
        "simulation. How near to half of the games can it win? How many games do you need, to "
        "show that it is better than holding at 20?",
        hint="Start from 21, and move it up when you are behind. What should change near the end?",
        solution="Here is one rule, which we think is Neller and Presser's. If either player has "
        "71 or more, roll for the goal. Otherwise, hold at 21 plus an eighth of your opponent's "
        "lead, rounded. It wins over 49% of its games against best play. Each share has a "
        r"standard error of about $0.5/\sqrt{n}$ in $n$ games, and the difference of two has "
        r"$0.7/\sqrt{n}$. To make a gap of 3 percentage points equal to three standard errors, "
        "play about 5,000 games each.",
    )
