from fractions import Fraction
from itertools import product
from random import Random

from casinomath.core.formats import significant

from ...code_tasks import agrees_with
from ...model import CodeTask, ExerciseSet, Misconception, Problem
from ...variants import pick

exercises = ExerciseSet("risk")


@exercises.add("small-battle", "One against two", "Challenge")
def small_battle(rng: Random) -> Problem:
    red, white = pick(rng, (6, 8, 10, 12), range(13, 43)), rng.choice((4, 5, 6))
    against = [
        sum(Fraction(min(face - 1, white), white) ** dice for face in range(1, red + 1)) / red
        for dice in (2, 1)
    ]
    answer = against[0] * against[1]
    return Problem(
        f"One army attacks two. The attacker rolls one die, numbered from 1 to {red}. The "
        f"defender rolls one die for each army, numbered from 1 to {white}. If the attacker's die "
        "is higher than all of them, the defender loses one army. Otherwise the attacker's army "
        "is lost. They roll until one side has none. What is the chance that the attacker wins?",
        hint="The attacker must win two rolls. For each face of the attacker's die, find the "
        "chance that all the defender's dice are below it.",
        solution="The chance of winning a roll is the mean, over the attacker's faces, of the "
        "chance that all the defender's dice are lower. It is "
        f"{against[0]} against two dice, and {against[1]} against one. The two rolls are "
        f"independent, so multiply, to get {significant(answer, 3)}.",
        answer=answer,
        kind="probability",
        misconceptions=(
            Misconception("one-roll", against[0], "That removes only the first defender."),
            Misconception("two-dice", against[0] ** 2, "The last defender rolls only one die."),
        ),
    )


@exercises.add("high-and-low", "The higher and the lower", "Challenge")
def high_and_low(rng: Random) -> Problem:
    sides = pick(rng, (4, 5, 6), range(7, 37))
    mean = Fraction(sides + 1, 2)
    low = Fraction(sum(k * k for k in range(1, sides + 1)), sides**2)
    answer = mean**2 - low * (2 * mean - low)
    return Problem(
        f"You roll two fair dice, each numbered from 1 to {sides}. $H$ is the higher number and "
        "$L$ is the lower. After a double, they are equal. Find $\\mathrm{Cov}(H, L)$.",
        hint="Sorting two numbers changes neither their sum nor their product. For $E(L)$, it "
        "helps that $1^2 + 2^2 + \\cdots + n^2 = n(n + 1)(2n + 1)/6$.",
        solution=f"$HL$ is the product of two independent dice, so $E(HL) = ({mean})^2$. With $n$ "
        "faces, $L$ is $n - k + 1$ in $k^2 - (k - 1)^2$ rolls. Weighting and adding gives $E(L) = "
        f"(1^2 + \\cdots + n^2)/n^2 = {low}$. Then $E(H) = {sides + 1} - E(L)$. So $E(HL) - "
        f"E(H)E(L)$ is {significant(answer, 3)}.",
        answer=answer,
        misconceptions=(
            Misconception("independent", 0, "The dice are independent, but $H$ and $L$ are not."),
            Misconception("product", mean**2, "That is $E(HL)$. Subtract $E(H)E(L)$."),
        ),
    )


WAYS = """def ways(dice, total):
    # counts[k]: the coefficient of t**k
    counts = {{0: 1}}
    for faces in dice:
        after = {{}}
        for k, count in counts.items():
            for face in faces:
                power = k + face
                before = after.get(power, 0)
                after[power] = {new}
        counts = after
    return counts.get(total, 0)
"""


def _ways(dice: list[list[int]], total: int) -> int:
    return sum(sum(roll) == total for roll in product(*dice))


@exercises.add("any-totals", "Multiply any dice", "Challenge", practice_only=True)
def any_totals(rng: Random) -> Problem:
    plain, low, high = [1, 2, 3, 4, 5, 6], [1, 2, 2, 3, 3, 4], [1, 3, 4, 5, 6, 8]
    cases = [([plain] * 2, 7), ([low, high], 5), ([low], 2), ([plain] * 3, 10), ([low] * 4, 9)]
    return Problem(
        "`dice` is a list of dice, and each die is a list of its faces. Make `ways(dice, total)` "
        "return the number of rolls that give this total. The code below multiplies their "
        "generating functions, but it does not collect terms with the same power correctly.",
        hint="`count` rolls reached `k`. How many of them reach `power` with this face?",
        solution="All `count` rolls that reached `k` reach `power` with this face, so add `count` "
        "to the rolls that were already there.",
        code=CodeTask(
            "ways",
            starter=WAYS.format(new="1"),
            model=WAYS.format(new="before + count"),
            check=agrees_with(_ways, cases),
        ),
    )


@exercises.add("two-rolls", "Reverse the circle", "Open problem")
def two_rolls(rng: Random) -> Problem:
    return Problem(
        "Die A has the faces 3, 3, 3, 3, 3, 6. B has 2, 2, 2, 5, 5, 5, and C has 1, 4, 4, 4, 4, 4. "
        "Show that they beat each other in a circle. Now each player rolls their die twice, and "
        "the higher total wins. What happens to the circle? Can you design other dice like these?",
        hint="Square each die's generating function. For A, that is $(5t^3 + t^6)^2$.",
        solution="With one roll, A beats B in 21 cells of the 36, B beats C in 21, and C beats A "
        "in 25. With two rolls, the circle turns round: B beats A in 765 cases of the 1,296, C "
        "beats B in 765, and A beats C in 671.",
    )
