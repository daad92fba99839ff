"""The latest fight, its deck and the last roll."""

from attrs import evolve

from solotable.rules.cast.counters import Counter
from solotable.rules.fight.combat import Combat
from solotable.rules.fight.deck import ActionDeck
from solotable.rules.fight.order import Ending, Fight, Seat, Stance
from solotable.rules.fight.powers import Power
from solotable.rules.fight.rolls import (
    Attack,
    Attempt,
    Damage,
    Fate,
    Health,
    LastRoll,
    Recovery,
    Soak,
)
from solotable.rules.words import fold
from solotable.save.campaign import Campaign, Draft, Slot
from solotable.save.cast import CAST, WEAPON
from solotable.save.checks import CHECK, EDITION, is_auto
from solotable.save.common import CARD, DECK, ROLL
from solotable.save.owners import COUNTS, Owner, Sort
from solotable.shapes import FLAG, INT, TEXT, enum, many, one_of, optional, record

_HEALTH = record(Health, shaken=FLAG, wounds=INT, fresh_wounds=INT)
_ATTACK = record(
    Attack,
    check=CHECK,
    victim=TEXT,
    weapon=WEAPON,
    damage_modifier=INT,
    damage=optional(record(Damage, roll=ROLL, before=_HEALTH)),
)
_ATTEMPT = record(
    Attempt,
    check=CHECK,
    victim=TEXT,
    power=record(
        Power,
        name=TEXT,
        trait=TEXT,
        resisted_by=TEXT,
        target=INT,
        leaves=TEXT,
        ends=TEXT,
        cost=INT,
        is_trick=FLAG,
    ),
    resisted=optional(ROLL),
    was_shaken=FLAG,
    had=many(TEXT),
)
_STANCE = record(
    Stance,
    key=TEXT,
    actions=INT,
    used=many(TEXT),
    wild=FLAG,
    lasting=many(TEXT),
    lapsed=many(TEXT),
    keeps_hold=FLAG,
    defending=FLAG,
    close=optional(FLAG),
    coming_round=FLAG,
    fate_due=FLAG,
)

FIGHT = Slot(
    "fight",
    optional(
        record(
            Fight,
            number=INT,
            origin=TEXT,
            aside=many(TEXT),
            round=INT,
            seats=many(record(Seat, card=CARD, members=many(TEXT, 1))),
            done=many(TEXT),
            holding=many(TEXT),
            cutting_in=optional(TEXT),
            ending=optional(enum(Ending)),
            stances=many(_STANCE),
            deadly=FLAG,
        )
    ),
    None,
)
ACTION_DECK = Slot(
    "fight.deck", optional(record(ActionDeck, deck=DECK, place=INT, joker_dealt=FLAG)), None
)
LAST_ROLL: Slot[LastRoll | None] = Slot(
    "fight.roll",
    optional(
        one_of(
            attack=(Attack, _ATTACK),
            attempt=(Attempt, _ATTEMPT),
            recovery=(Recovery, record(Recovery, check=CHECK, stunned=FLAG)),
            fate=(Fate, record(Fate, check=CHECK, had=many(TEXT), part=TEXT)),
            soak=(Soak, record(Soak, check=CHECK, before=_HEALTH)),
        )
    ),
    None,
)


def load(campaign: Campaign) -> Combat:
    cast = {each.key: each for each in campaign.all(CAST)}
    points = {
        key: counter.value
        for key, each in cast.items()
        if each.powers
        if (counter := _power_points(campaign.find(COUNTS, _page(key)) or ()))
    }
    return Combat(
        cast,
        campaign.get(FIGHT),
        campaign.get(ACTION_DECK),
        campaign.get(LAST_ROLL),
        campaign.get(EDITION),
        is_auto(campaign),
        points,
    )


def store(draft: Draft, combat: Combat) -> None:
    draft.set(FIGHT, combat.latest)
    draft.set(ACTION_DECK, combat.deck)
    draft.set(LAST_ROLL, combat.last)
    for key, character in combat.cast.items():
        if character is not draft.at(CAST, key):
            draft.put(CAST, key, character)
    for key, left in combat.points.items():
        counters = draft.at(COUNTS, _page(key))
        points = _power_points(counters)
        spent = (evolve(c, value=min(left, c.value)) if c is points else c for c in counters)
        draft.put(COUNTS, _page(key), tuple(spent))


def _page(key: str) -> str:
    return Owner(Sort.PERSON, key, "").id


def _power_points(counters: tuple[Counter, ...]) -> Counter | None:
    return next((each for each in counters if fold(each.name) in ("power points", "pp")), None)
