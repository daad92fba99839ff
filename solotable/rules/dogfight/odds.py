"""The chances of single rolls: of a hit, of what it does, and of where the speed rolls lead."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from operator import add, sub
from typing import NamedTuple

from solotable.rules.dice.odds import chance_to_meet
from solotable.rules.dice.pool import SUCCEEDS_ON, Pool, PoolDie
from solotable.rules.dogfight.bands import NEAREST, Band, band_at
from solotable.rules.dogfight.bearing import speed_dice
from solotable.rules.dogfight.damage import Blow, Damage, blow_of
from solotable.rules.dogfight.firing import defence, needed_to_hit
from solotable.rules.dogfight.flying import Course
from solotable.rules.ruleset import Ruleset

# The chance of each number.
Spread = Mapping[int, float]

# The Wild die scores more than this once in a million rolls, which is counted as this.
_WILD_AT_MOST = 8
KEPT = 20_000


class Ranges(NamedTuple):
    """Where the speed rolls may leave two groups. Beyond the last band nobody fires."""

    bands: tuple[tuple[Band, float], ...]
    passing: float
    mean: float


@cache
def spread(dice: tuple[PoolDie, ...]) -> Spread:
    """The successes of any handful of pool dice."""
    return _combined(spread(dice[:-1]), _die(dice[-1]), add) if dice else {0: 1.0}


@lru_cache(KEPT)
def chance_to_hit(gunnery: Pool, dodge: Pool, band: Band) -> float:
    return sum(
        chance * _at_least(gunnery, needed_to_hit(dodged, band))
        for dodged, chance in spread(dodge.kinds).items()
    )


@lru_cache(KEPT)
def blows(damage: Pool, hull: Pool, shields: Pool, state: Damage) -> Mapping[Blow, float]:
    """What a hit may do to a ship in that `state`. `shields` are those that are raised."""
    resisted = spread(defence(hull).kinds + defence(shields).kinds)
    chances: dict[Blow, float] = defaultdict(float)
    for margin, chance in _combined(spread(damage.kinds), resisted, sub).items():
        chances[blow_of(margin, state, shielded=shields.pips > 0)] += chance
    return dict(chances)


def ranges(distance: int, one: Course, other: Course, ruleset: Ruleset) -> Ranges:
    # Which of the two flies which course makes no difference, and halves what is worked out.
    return _ranges(distance, min(one, other), max(one, other), ruleset)


@lru_cache(KEPT)
def _ranges(distance: int, one: Course, other: Course, ruleset: Ruleset) -> Ranges:
    bands: dict[Band, float] = defaultdict(float)
    passing = mean = 0.0
    for change, chance in _changes(one, other, ruleset).items():
        after = distance + change
        if after < NEAREST:
            passing, after = passing + chance, NEAREST
        if band := band_at(after):
            bands[band] += chance
        mean += chance * after
    return Ranges(tuple(bands.items()), passing, mean)


@lru_cache(KEPT)
def _changes(one: Course, other: Course, ruleset: Ruleset) -> Spread:
    return _combined(_ways(one), _ways(other), one.combined_with(other, ruleset))


@lru_cache(KEPT)
def _ways(course: Course) -> Spread:
    dice = speed_dice(Pool(course.pips), course.offsets) if course.heading else ()
    return {course.way(successes): chance for successes, chance in spread(dice).items()}


def _combined(one: Spread, other: Spread, how: Callable[[int, int], int]) -> Spread:
    chances: dict[int, float] = defaultdict(float)
    for number, chance in one.items():
        for other_number, too in other.items():
            chances[how(number, other_number)] += chance * too
    return dict(chances)


@lru_cache(KEPT)
def _at_least(pool: Pool, successes: int) -> float:
    return sum(chance for rolled, chance in spread(pool.kinds).items() if rolled >= successes)


@cache
def _die(die: PoolDie) -> Spread:
    if die is PoolDie.WILD:
        reaches = [float(chance_to_meet(Pool.of(1), n)) for n in range(_WILD_AT_MOST + 1)] + [0.0]
        return {n: reaches[n] - reaches[n + 1] for n in range(_WILD_AT_MOST + 1)}
    scores = (7 - SUCCEEDS_ON[die]) / 6
    return {0: 1 - scores, 1: scores}
