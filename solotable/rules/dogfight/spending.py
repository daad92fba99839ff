"""Spending the successes of a piloting roll."""

from attrs import evolve

from solotable.rules.dice.pool import Pool
from solotable.rules.dogfight.fight import Cause, Fight, replaced
from solotable.rules.dogfight.position import Route, pushing, steering
from solotable.rules.dogfight.purse import (
    COSTS,
    Buy,
    Item,
    Manoeuvre,
    Purchase,
    Purse,
    Push,
    Steer,
)
from solotable.rules.flower.grid import CENTRE
from solotable.rules.refusal import Refusal
from solotable.rules.words import counted


def may_push(fight: Fight, group: int, opponent: int) -> bool:
    theirs = fight.purses[opponent]
    return fight.purses[group].successes > theirs.successes and not theirs.locked


def route_of(fight: Fight, group: int, move: Steer | Push) -> Route:
    place = move.engagement
    theirs = fight.token(fight.opponent(group, place), place)
    if isinstance(move, Push):
        return pushing(theirs, move.hex)
    distance = fight.engagements[place].distance
    return steering(fight.token(group, place), theirs, distance, move.token.hex)


def cost_of(fight: Fight, group: int, purchase: Purchase) -> int:
    if isinstance(purchase, Buy):
        return COSTS[purchase.item] * purchase.count
    return route_of(fight, group, purchase).cost


def spend(fight: Fight, group: int, purchase: Purchase) -> Fight:
    purse, cost = fight.purses[group], cost_of(fight, group, purchase)
    match purchase:
        case Buy(item, count):
            purse = _bought(purse, item, count, fight.formations[group].speed)
        case Steer(engagement, token):
            now = fight.token(group, engagement)
            if token.arcs == now.arcs:
                raise Refusal(f"The enemy already lies {token}. Steer to another hex.")
            token = token if token.hex == CENTRE else now.at(token.hex)
            hexes = route_of(fight, group, purchase).hexes
            fight = fight.shifted(Cause.STEER, group, engagement, token, hexes)
            purse = evolve(purse, steps=purse.steps + len(hexes))
        case Push(engagement, hex):
            opponent = fight.opponent(group, engagement)
            _check_push(fight, group, opponent, cost)
            pushed = fight.token(opponent, engagement).at(hex)
            hexes = route_of(fight, group, purchase).hexes
            fight = fight.shifted(Cause.PUSH, opponent, engagement, pushed, hexes)
            purse = evolve(purse, pushed=tuple(sorted({*purse.pushed, opponent})))
    if cost > purse.left:
        raise Refusal(
            f"That takes {counted(cost, 'success', 'successes')}, with {purse.left} left. "
            "Undo something, or go on."
        )
    purse = evolve(purse, left=purse.left - cost)
    return fight.but(purses=replaced(fight.purses, group, purse))


def _bought(purse: Purse, item: Item | Manoeuvre, count: int, speed: Pool) -> Purse:
    match item:
        case Item.DODGE:
            return evolve(purse, dodge=purse.dodge + count)
        case Item.SPEED:
            return evolve(purse, speed=purse.speed + count)
        case Item.BRAKE:
            return evolve(purse, brake=purse.brake + count)
        case Item.SLOW:
            if speed.full + purse.speed - count < 1:
                raise Refusal("No ship flies slower than 1D. Brake, to lose more speed.")
            return evolve(purse, speed=purse.speed - count)
    if item in purse.manoeuvres or count > 1:
        raise Refusal("A manoeuvre is flown once in a turn. Buy something else.")
    return evolve(purse, manoeuvres=(*purse.manoeuvres, item))


def _check_push(fight: Fight, group: int, opponent: int, steps: int) -> None:
    name, theirs = fight.groups[opponent].name, fight.purses[opponent]
    if theirs.locked:
        raise Refusal(f"{name} has locked on, and cannot be pushed this turn. Dodge instead.")
    if not may_push(fight, group, opponent):
        raise Refusal(f"Pushing takes more successes than the {theirs.successes} of {name}.")
    if not steps:
        raise Refusal(f"The token of {name} is already there. Push it to another hex.")
