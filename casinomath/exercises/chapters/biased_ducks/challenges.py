from fractions import Fraction
from math import exp
from random import Random

from casinomath.core.formats import number, significant

from ...kinds import in_parts
from ...model import ExerciseSet, Misconception, Problem
from ...variants import pick

exercises = ExerciseSet("biased-ducks")


@exercises.add("more-races", "A subtler cheat", "Challenge")
def more_races(rng: Random) -> Problem:
    races = pick(rng, (150, 180, 200, 240), range(105, 500, 10))
    factor = pick(rng, (3, 4, 5, 10), range(2, 9))
    return Problem(
        f"It takes {races} races to have a good chance of catching a rigged table. Its owner "
        f"changes it, so that each duck's gap from 25% is now {factor} times smaller. About how "
        "many races give you the same power now?",
        hint=r"See what happens to one term of $\chi^2$ if the gap in chance is $d$ and there are "
        "$n$ races.",
        solution="The bias makes a gap of $nd$ in a count that should be $n/4$, so it adds "
        rf"$4nd^2$ to $\chi^2$. If $d$ is {factor} times smaller, $n$ must be {factor**2} times "
        f"larger: {races * factor**2:,} races.",
        answer=races * factor**2,
        kind="whole",
        unit="races",
        misconceptions=(Misconception("linear", races * factor, "The gaps are squared."),),
    )


@exercises.add("three-ducks", "A very short race", "Challenge")
def three_ducks(rng: Random) -> Problem:
    # Near 0.42 the answer hardly moves, so set work stays above that.
    wider = [n for n in range(48, 86) if n % 10]
    quick = Fraction(pick(rng, (10, 20, 30, 40, 60, 70), wider), 100)
    slow = 1 - quick
    return Problem(
        f"Three ducks race. Each finishes on tick 1 with chance {significant(quick)}, and "
        "otherwise on tick 2. Ties go to the lane with the smaller number. "
        "What is the chance that lane 1 wins?",
        hint="It can win on tick 1, or on tick 2. What must the others do in each case?",
        solution="If it finishes on tick 1, it wins whatever the others do. On tick 2 it wins "
        f"only if all three were slow. So the chance is ${significant(quick)} + "
        f"{significant(slow)}^3 = {significant(quick + slow**3)}$.",
        answer=quick + slow**3,
        kind="probability",
        misconceptions=(
            Misconception("first-tick", quick, "It also wins if all three tie on tick 2."),
            Misconception("outright", quick * slow**2, "That counts only the wins without a tie."),
        ),
    )


@exercises.add("how-many-steps", "How many steps?", "Challenge")
def how_many_steps(rng: Random) -> Problem:
    x = Fraction(pick(rng, range(40, 100, 10), range(31, 100, 2)), 100)
    after_two, after_three, shown = x**2 / 2, x**3 / 6, significant(x)
    return in_parts(
        "A duck's steps are independent, and uniform from 0 to 10. The track is only "
        f"{significant(10 * x)} long. Let $N$ be the number of steps that it takes to finish.",
        Problem(
            "Find $P(N = 3)$.",
            hint="It is still racing after two steps, but not after three.",
            solution=f"Measured in longest steps, the track is {shown}. By the Irwin–Hall law, "
            f"$P(N > n) = {shown}^n / n!$. So $P(N = 3)$ is ${shown}^2/2 - {shown}^3/6$, or "
            f"{significant(after_two - after_three, 3)}.",
            answer=after_two - after_three,
            kind="probability",
            misconceptions=(
                Misconception("at-least", after_two, "That is the chance of three steps or more."),
                Misconception("at-most", 1 - after_three, "That is the chance of three or fewer."),
            ),
        ),
        Problem(
            "Find $E(N)$.",
            hint="Count 1 for each step that is taken. What is the chance that there is a first "
            "step? A second? A third?",
            solution="There is a step after the first $n$ with chance $P(N > n)$. By linearity, "
            rf"$E(N)$ is the sum of those chances: $$1 + {shown} + \frac{{{shown}^2}}{{2!}} + "
            rf"\frac{{{shown}^3}}{{3!}} + \dots$$ The terms soon become tiny, and add up to "
            f"{number(exp(x), 3)}. The exact sum is $e^{{{shown}}}$.",
            answer=exp(x),
            unit="steps",
            misconceptions=(
                Misconception(
                    "mean-step",
                    2 * x,
                    "That divides the track by the mean step. But the last step passes the line.",
                ),
                Misconception("no-first", exp(x) - 1, "The first step is always taken. Count it."),
            ),
        ),
        hint="For $x$ up to 1, the Irwin–Hall law has just one term: $n$ uniform numbers from 0 to "
        "1 add up to less than $x$ with chance $x^n / n!$.",
    )


@exercises.add("too-good", "Too good to be true", "Open problem")
def too_good(rng: Random) -> Problem:
    return Problem(
        "A casino reports 4,000 races, with 1,001, 999, 1,000 and 1,000 wins. Another shows you a "
        "machine where the winners go 1, 2, 3, 4, 1, 2, 3, 4 for ever. Both pass the test easily. "
        "What is wrong in each case, and what test would show it?",
        hint=r"What $\chi^2$ does a fair race usually score? And what does $\chi^2$ never look at?",
        solution=r"The first has $\chi^2 = 0.002$, where a fair race scores about 3. Luck is "
        "almost never so tidy, so suspect that the counts were made up: a p-value very near 1 is "
        r"a warning too. The second has the right counts in a predictable order, and $\chi^2$ "
        "ignores order. Split the races into pairs, count the 16 possible pairs of winners, and "
        "test those against equal chances. A test finds only the kind of fault that it looks for.",
    )
