from fractions import Fraction
from math import comb, gcd
from random import Random

from casinomath.core.formats import number, percent, significant

from ...model import ExerciseSet, Misconception, Problem
from ...variants import is_set_work, pick

exercises = ExerciseSet("counting-cards")


@exercises.add("break-even", "The long run", "Challenge")
def break_even(rng: Random) -> Problem:
    mean = Fraction(pick(rng, (10, 20, 40), range(11, 50)), 1000)
    sd = Fraction(pick(rng, (30, 40, 50), range(21, 60, 2)), 10)
    root = 2 * sd / mean
    return Problem(
        f"A counter makes {significant(mean)} units a hand on average, with a standard deviation "
        f"of {significant(sd)} units. After how many hands is the expected profit two standard "
        "deviations above zero?",
        hint=r"The mean grows like $n$, and the standard deviation like $\sqrt{n}$.",
        solution=rf"We need ${significant(mean)}n = 2 \times {significant(sd)}\sqrt{{n}}$. So "
        rf"$\sqrt{{n}} = {significant(2 * sd)}/{significant(mean)}$. Squaring gives "
        f"{number(root**2)} hands. At 100 hands an hour, that is {number(root**2 / 100)} hours.",
        answer=root**2,
        kind="number" if is_set_work(rng) else "whole",
        unit="hands",
        misconceptions=(
            Misconception("no-square", root, r"That is $\sqrt{n}$."),
            Misconception("one-sd", root**2 / 4, "That is for one standard deviation."),
        ),
    )


PILES = sorted(
    ((red, black) for red in range(3, 17) for black in range(6, 21) if gcd(red, black) == 1),
    key=lambda pile: pile[0] / pile[1],
)


@exercises.add("last-card", "Say when", "Challenge")
def last_card(rng: Random) -> Problem:
    red, black = pick(rng, ((2, 3), (3, 4), (2, 5), (3, 5), (4, 5)), PILES)
    answer = Fraction(red, red + black)
    return Problem(
        f"A shuffled pile has {red} red cards and {black} black ones, which are turned up one at a "
        "time. Just once, at a moment of your choosing, you must say “the next card is red”. With "
        "the best possible counting, what is your chance of being right?",
        hint="When you speak, is the next card any likelier to be red than the bottom card is?",
        solution="The next card and the bottom card are equally likely to be red, whatever you "
        "have seen. So you may as well be betting on the bottom card, and no waiting changes "
        f"that. It is red with chance {percent(answer)}. Here you can change neither your stake "
        "nor your call, so counting gains nothing.",
        answer=answer,
        kind="probability",
        misconceptions=(
            Misconception(
                "wait", Fraction(1, 2), "You can wait for a good moment, but it may never come."
            ),
            Misconception("certain", 1, "You will know the last card, but it may be black."),
        ),
    )


def _pile_values(reds: int, blacks: int, gain: int, loss: int) -> list[list[Fraction]]:
    """What each pile is worth with best play, by its red cards and then its black ones."""
    totals = [[0] * (blacks + 1)]  # summed over the pile's orders, which keeps them whole
    for red in range(1, reds + 1):
        totals.append([red * gain])
        for black in range(1, blacks + 1):
            red_first = comb(red + black - 1, black) * gain + totals[red - 1][black]
            black_first = totals[red][black - 1] - comb(red + black - 1, red) * loss
            totals[red].append(max(0, red_first + black_first))
    return [
        [Fraction(total, comb(red + black, red)) for black, total in enumerate(row)]
        for red, row in enumerate(totals)
    ]


@exercises.add("stop-the-deck", "A losing pile", "Challenge")
def stop_the_deck(rng: Random) -> Problem:
    loss = pick(rng, range(10, 20), range(20, 100))
    gain, reds = loss + pick(rng, range(4), (5,)), pick(rng, (2, 3), (3,))
    blacks = reds + 1
    values = _pile_values(reds, blacks, gain, loss)
    rows = " ".join(
        f"With {red} red: {'; '.join(significant(value, 4) for value in values[red])}."
        for red in range(1, reds + 1)
    )
    return Problem(
        f"A shuffled pile has {reds} red cards and {blacks} black ones. You turn them up one at a "
        f"time. Each red card gains {gain} points, and each black card loses {loss}. You may stop "
        "whenever you like, even before the first card. With best play, what is your expected "
        "profit?",
        hint="Work backwards from the smallest piles. A pile is worth the larger of 0 and the "
        "mean result of turning one card and then playing best.",
        solution="Let $V(r, b)$ be the worth of a pile of $r$ red and $b$ black cards. With no red "
        "card you stop, so it is 0. Otherwise, turning a card gives "
        rf"${gain} + V(r - 1, b)$ with chance $r/(r + b)$, and $V(r, b - 1) - {loss}$ if it is "
        "black. Take the mean of those, or 0 if that is more."
        f"\n\nHere are the values for 0 to {blacks} black cards. {rows}\n\nSo the whole pile is "
        f"worth {significant(values[reds][blacks], 3)} points. The first card loses on average, "
        "but a black card leaves a better pile, and you can act on that.",
        answer=values[reds][blacks],
        unit="points",
        misconceptions=(
            Misconception(
                "never-start",
                0,
                "The first card loses on average, but it also buys the choice to go on or stop.",
            ),
            Misconception(
                "never-stop",
                reds * gain - blacks * loss,
                "That is for turning every card. You can stop when the pile is poor.",
            ),
        ),
    )


@exercises.add("defence", "Fix the game", "Open problem")
def defence(rng: Random) -> Problem:
    return Problem(
        "You are the video game's designer. You like the look of a deck that runs down, but you do "
        "not want counting to pay. Suggest three different changes, and say which step of the "
        "counter's method each one breaks. Does any of them affect a player who does not count?",
        hint="The counter needs a deck that drifts, a way to see it, and a way to act on it.",
        solution="Use many decks and shuffle early, so that the mix hardly drifts. Or take cards "
        "out face down, so that the deck runs low without telling anyone much. Or fix the stake "
        "for a whole deck, so that the knowledge cannot be used for betting, though it could still "
        "guide the play. Cards that nobody sees are as good as still in the deck, so the second "
        "change costs an ordinary player nothing, and nor does the third. More decks make "
        "blackjack about half a percentage point worse for everyone.",
    )
