from fractions import Fraction
from math import comb, gcd
from random import Random

from casinomath.core.formats import number, percent, significant

from ...kinds import in_parts
from ...model import ExerciseSet, Misconception, Problem
from ...variants import is_set_work, pick

exercises = ExerciseSet("counting-cards")


# A share of tens near a full deck's would make the answer look like both mistakes.
SEEN_FOR_CHANCE = {
    Fraction(16 - tens, 52 - gone): (gone, tens)
    for gone in range(15, 40)
    for tens in range(6, 13)
    if abs(13 * tens - 4 * gone) > 13
}
NEXT_TEN_CHANCES = sorted(SEEN_FOR_CHANCE)


@exercises.add("next-ten", "What is left", "Practice")
def next_ten(rng: Random) -> Problem:
    if is_set_work(rng):
        gone, tens = SEEN_FOR_CHANCE[rng.choice(NEXT_TEN_CHANCES)]
    else:
        gone, tens = rng.choice((20, 24, 30)), rng.choice((2, 3, 5))
    answer = Fraction(16 - tens, 52 - gone)
    return Problem(
        f"You have seen {gone} cards of a standard deck, and {tens} of them were worth 10, as "
        "tens and picture cards are. What is the chance that the next card is worth 10?",
        hint="A deck starts with 16 of them.",
        solution=f"{16 - tens} are left among {52 - gone} cards, which is {percent(answer)}.",
        answer=answer,
        kind="probability",
        misconceptions=(
            Misconception(
                "no-memory",
                Fraction(4, 13),
                "That is for a full deck. Unlike a wheel, this one has changed.",
            ),
            Misconception(
                "so-far",
                Fraction(tens, gone),
                "That is the share so far. The fewer have gone, the more are left.",
            ),
        ),
    )


@exercises.add("adding", "Add the effects", "Practice")
def adding(rng: Random) -> Problem:
    behind = Fraction(
        rng.choice([n for n in range(11, 80) if n % 10]) if is_set_work(rng) else 30, 100
    )
    fives, tens = pick(rng, (2, 3), (2, 3, 4)), pick(rng, (1, 2), (1, 2, 3, 4))
    change = Fraction(8 * fives - 5 * tens, 1000)
    start = -behind / 100
    tens_gone = ("a ten", "two tens", "3 tens", "4 tens")[tens - 1]
    return Problem(
        f"A full deck gives you an edge of −{significant(behind)}%. Each five that goes adds 0.8 "
        "percentage points, and each ten takes away 0.5. Just by adding effects, estimate your "
        f"edge when the only cards gone are {fives} fives and {tens_gone}.",
        hint="Start from the full deck's edge.",
        solution=rf"$-{significant(behind)} + {fives} \times 0.8 - {tens} \times 0.5$ gives "
        f"{percent(start + change, 2)}.",
        answer=start + change,
        kind="rate",
        misconceptions=(
            Misconception(
                "change-only", change, "That is the change. The edge did not start at zero."
            ),
            Misconception(
                "backwards", start - change, "Those are the effects of cards that have *gone*."
            ),
        ),
    )


@exercises.add("naturals", "A rich deck", "Practice")
def naturals(rng: Random) -> Problem:
    size, aces = pick(rng, (18, 20, 24), range(25, 43)), rng.choice((2, 3, 4))
    tens = pick(rng, (8, 9, 10), range(8, 17))
    answer = Fraction(2 * aces * tens, size * (size - 1))
    return Problem(
        f"There are {size} cards left, with {aces} aces and {tens} tens among them. What is the "
        "chance that you are dealt a natural: an ace and a ten?",
        hint="An ace and then a ten, or a ten and then an ace.",
        solution=rf"$2 \times \frac{{{aces}}}{{{size}}} \times \frac{{{tens}}}{{{size - 1}}}$ is "
        f"{percent(answer, 2)}, which is {number(answer / Fraction(32, 663), 1)} times the chance "
        "from a full deck.",
        answer=answer,
        kind="probability",
        misconceptions=(
            Misconception("one-order", answer / 2, "There are two orders."),
            Misconception(
                "replaced", Fraction(2 * aces * tens, size**2), "The first card is not put back."
            ),
        ),
    )


@exercises.add("spread", "A bet spread", "Practice")
def spread(rng: Random) -> Problem:
    good, big = pick(rng, (20, 25, 30), range(12, 34)), pick(rng, (5, 6, 8), (4, 7, 9, 10, 11, 12))
    gain, loss = Fraction(2 * good * big, 100), Fraction(100 - good, 100)
    return Problem(
        f"On {good} hands in 100 your edge is +2%, and you stake {big} units. On the rest it is "
        "−1%, and you stake 1. How many units do you expect to make in 100 hands?",
        hint="Find the units staked on each kind of hand.",
        solution=f"You stake {good * big} units at +2%, and {100 - good} at −1%. That is "
        f"{significant(gain)} − {significant(loss)} = {significant(gain - loss)} units, for 100 "
        "hands of concentration.",
        answer=gain - loss,
        unit="units",
        misconceptions=(
            Misconception("flat", gain / big - loss, "That is with 1 unit on every hand."),
            Misconception("good-only", gain, "You play the bad hands too."),
        ),
    )


# Both fractions are in their lowest terms, so no two boxes share an answer to (a) or (b).
BOXES = sorted(
    (
        (size, easy)
        for size in range(15, 37)
        for easy in range(4, size // 2)
        if gcd(size, easy) == gcd(size - 1, easy - 1) == 1
    ),
    key=lambda box: box[1] / box[0],
)


@exercises.add("envelopes", "Does it help to go first?", "Practice")
def envelopes(rng: Random) -> Problem:
    size, easy = pick(rng, BOXES[::2], BOXES[1::2])
    first, other = Fraction(easy, size), Fraction(easy - 1, size - 1)
    hard_pairs = comb(size - easy, 2)
    either = 1 - Fraction(hard_pairs, comb(size, 2))
    either_given_c = 1 - Fraction(hard_pairs, comb(size - 1, 2))
    answer = first * either_given_c / either
    return in_parts(
        f"For an exam, {size} sealed envelopes hold one topic each, and {easy} of the topics are "
        "easy. Ana, Ben and Chen each take an envelope at random, in that order, and keep it. Let "
        "$A$, $B$ and $C$ be the events that Ana, Ben and Chen get an easy topic.",
        Problem(
            "Find $P(C)$.",
            hint="Nobody has opened an envelope yet.",
            solution="The third envelope is as likely to be any one of them as the first is. So "
            rf"$P(C) = {easy}/{size} \approx {percent(first)}$. Going first does not help.",
            answer=first,
            kind="probability",
            misconceptions=(
                Misconception(
                    "both-hard",
                    Fraction(easy, size - 2),
                    "That assumes that Ana and Ben both took hard topics. You do not know that.",
                ),
            ),
        ),
        Problem(
            r"Chen's topic is easy. Find $P(A \mid C)$.",
            hint="Which envelopes could Ana be holding?",
            solution=f"Ana holds one of the other {size - 1} envelopes, and {easy - 1} of those "
            f"are easy. That is {percent(other, 2)}.",
            answer=other,
            kind="probability",
            misconceptions=(
                Misconception(
                    "earlier", first, "Chen chose later, but that topic still tells you something."
                ),
            ),
        ),
        Problem(
            "Now suppose that you know only that at least one of Ana and Ben has an easy "
            r"topic. Find $P(C \mid A \cup B)$.",
            hint=r"Use Bayes' rule. Find $P(A \cup B)$ from the chance that both topics are hard.",
            solution=rf"There are {hard_pairs} pairs of hard topics, so $P(A \cup B) = 1 - "
            f"{hard_pairs}/{comb(size, 2)}$. Given $C$, there is one envelope fewer, and it is "
            f"$1 - {hard_pairs}/{comb(size - 1, 2)}$. Multiply the second by $P(C)$, and divide "
            f"by the first, to get {percent(answer, 2)}.",
            answer=answer,
            kind="probability",
            misconceptions=(
                Misconception("no-news", first, "An easy topic has gone, so the chance must fall."),
                Misconception(
                    "exactly-one", Fraction(easy - 1, size - 2), "They may both have easy topics."
                ),
            ),
        ),
        hint="What matters is what you know, and not the order in which they chose.",
    )
