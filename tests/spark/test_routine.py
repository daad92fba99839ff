import shutil

import pytest

from solotable import Refusal
from solotable.commands.usage import quoted
from solotable.content.files import DATA
from tests.campaign.support import journal


def test_a_routine_is_one_step(table):
    table.do('routine save Rest day 2; note "Slept; badly" at last ;; turn')
    assert table.do("routine play rest").text.splitlines()[1] == '"Slept; badly" at last'
    table.do("undo")
    assert journal(table) == []


def test_undo_stops_at_a_routine_that_rolled(table):
    table.do("routine save Watch turn; roll 1d6")
    table.do("routine play 1")
    with pytest.raises(Refusal, match="showed you something"):
        table.do("undo")


def test_a_command_that_cannot_be_played_is_skipped_with_its_reason(table):
    table.do("routine save Watch roll 1d6; siege turn; turn")
    assert 'Watch skips "siege turn". There is no siege' in table.do("routine play Watch").text
    assert table.do("status").data["turn"] == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dya", "Did you mean day"),
        ("table import road.csv", "cannot touch files"),
        ("export html", "no step of play"),
        ("campaign delete Old", "no step of play"),
        ("undo", "no step of play"),
        ("routine play Loop", "cannot play routine"),
        ("note Dawn; journal add Rain", "cannot change earlier entries"),
        ("journal delete 1", "cannot change earlier entries"),
        ("day;" * 21, "1 to 20 commands"),
    ],
)
def test_what_a_routine_cannot_hold_is_refused_when_it_is_saved(table, line, cause):
    with pytest.raises(Refusal, match=cause):
        table.do(f"routine save Loop turn; {line}")


@pytest.mark.parametrize(
    ("line", "folder", "name"),
    [
        ("flower start {}", "flowers", "weather"),
        ("dogfight start {}", "scenarios", "duel"),
        ("dogfight new kestrel {}", "ships", "gnat"),
    ],
)
def test_a_routine_reads_what_ships_and_no_file_of_the_players(table, tmp_path, line, folder, name):
    own = line.format(quoted(str(shutil.copy(DATA / folder / f"{name}.toml", tmp_path))))
    table.do(f"routine save Own {own}")
    table.do(f"routine save Shipped {line.format(name)}")
    assert table.do("routine play Own").text.endswith("A routine cannot touch files. Take it out.")
    assert "skips" not in table.do("routine play Shipped").text
    assert table.do(own).text


def test_a_routine_keeps_its_number(table):
    for line in ("save A day", "save B day", "remove A", "save b turn", "save C day"):
        table.do(f"routine {line}")
    assert table.do("routine list").text == "1. C: day\n2. b: turn"


def test_a_routine_is_made_by_keys_and_played_with_one(player):
    assert player.press("f1").sees("no such routine yet")
    assert player.press("R", "a", *"Travel", "tab", *"day; turn 2", "enter").sees("key is F1")
    assert player.press("S", "f1").sees("Turn 2 · Day 1")
    assert player.press("R", "1").sees("Turn 4 · Day 2")
