"""Going down, and getting up again. Three wounds take 3 off each of these Vigor rolls."""

import pytest

from solotable import Refusal


def conditions(play, name="Hero"):
    return [word.split()[0] for word in play(f"cast show {name}")["conditions"]]


@pytest.fixture
def fallen(auto):
    auto("cast edit Hero bennies=0", "fight add Pal ally card=3c", "damage Hero 30")
    return auto


@pytest.mark.parametrize(
    ("dice", "fate"),
    [
        ("1,1", ["Dead"]),
        ("5,1", ["Maimed", "Dying"]),
        ("6,1,1", ["Injured"]),
        ("6,5,1", ["Bruised"]),
    ],
)
def test_a_wild_card_who_goes_down_rolls_for_what_follows(fallen, table, dice, fate):
    assert "Hero is down" in table.do("fight show").text
    fallen(f"fight fate dice={dice}")
    assert conditions(fallen) == fate
    assert "is down" not in table.do("fight show").text


@pytest.mark.parametrize(("dice", "fate"), [("5,1", ["Dead"]), ("6,1,1", ["Dying"]), ("6,5,1", [])])
def test_the_dying_roll_again_each_round(fallen, table, dice, fate):
    fallen("fight fate dice=2,1")
    assert "Hero is down" in table.do("initiative Pal=As Orc=2c").text
    fallen(f"fight fate dice={dice}")
    assert conditions(fallen) == ["Maimed", *fate]


def test_friends_who_win_tend_the_dying(fallen):
    fallen("fight fate dice=2,1", "fight end won")
    assert conditions(fallen) == ["Maimed"]


def test_a_lost_fight_ends_only_when_the_fate_is_settled(auto):
    auto("cast edit Hero bennies=0", "damage Hero 30")
    assert auto("fight fate dice=2,1")["status"] == "playing"
    assert auto("fight fate dice=2,1")["status"] == "lost"


def test_a_benny_rerolls_fate(auto):
    auto("damage Hero 30", "fight fate dice=2,1")
    assert auto("fight reroll dice=6,2,1")["status"] == "lost"
    assert conditions(auto) == ["Injured"]


def test_the_player_can_rule_on_it_and_take_the_ruling_back(fallen):
    with pytest.raises(Refusal, match="is dead"):
        fallen("fight fate dies", "cast healing days", "day 99", "cast heal Hero")
    assert not fallen("fight fate Hero lives", "cast heal Hero")["out"]


def test_a_script_that_does_not_ask_rolls_no_fate(duel):
    duel("cast edit Hero bennies=0", "damage Hero 30")
    assert (duel("fight show")["status"], conditions(duel)) == ("lost", [])


@pytest.mark.parametrize(
    ("dice", "after_a_day", "when_whole"),
    [("6,5,1", [], []), ("6,1,1", ["Injured"], []), ("2,1", ["Maimed"], ["Maimed"])],
)
def test_injuries_last_a_day_or_until_healed_or_for_good(fallen, dice, after_a_day, when_whole):
    fallen(f"fight fate dice={dice}", "day")
    assert conditions(fallen) == after_a_day
    fallen("cast heal Hero all")
    assert conditions(fallen) == when_whole


@pytest.mark.parametrize(
    ("lines", "wounds"),
    [
        ((), 1),
        (("cast healing never",), 3),
        (("fight auto on",), 3),
        (("fight auto on", "cast healing days"), 1),
    ],
)
def test_days_heal_only_if_the_player_wants_that(play, lines, wounds):
    assert play(*lines, "cast edit Hero wounds=3", "day 10", "cast show Hero")["wounds"] == wounds


def test_healing_by_rolls_is_told_and_stops_undo(play, table):
    play("cast healing rolls", 'cast edit Hero wounds=3 traits="Vigor d12+20"')
    assert table.do("day 5").text.count("rests, and rolls Vigor") == 1
    assert play("cast show Hero")["wounds"] == 0
    with pytest.raises(Refusal):
        play("undo")


def test_a_wild_card_foe_soaks_unless_the_player_says_no(auto, table):
    auto("cast edit Ogre bennies=2", "damage Ogre 9")
    assert "Ogre spends a Benny to soak" in table.do("fight go").text
    auto("damage Ogre 9", "fight accept")
    assert auto("cast show Ogre")["bennies"] == 1
    assert "Hero attacks" in table.do("fight go").text


@pytest.mark.parametrize(
    "lines",
    [
        ("damage Hero 30", "condition Hero add Dead"),
        ("damage Pal 30", "condition Pal add Dying", "initiative Hero=Ks Orc=2c"),
    ],
)
def test_no_roll_is_awaited_from_the_dead_or_from_an_extra(auto, table, lines):
    auto("cast edit Hero bennies=0", "fight add Pal ally card=3c", *lines)
    assert " attacks " in table.do("fight go").text


def test_one_who_is_ruled_back_on_their_feet_is_dying_no_more(fallen, table):
    fallen("fight fate dice=2,1")
    assert "no longer Dying" in table.do("cast edit Hero wounds=2").text
    assert conditions(fallen) == ["Maimed"]
