import pytest

from solotable import Refusal

SHORT = """
title = "Toll"
blurb = "One bridge."

[[scene]]
title = "The bridge"
text = "A troll."
wait = "social"
commands = ["social start Troll fear=5 love=2 trust=3"]
success.text = "You cross."
failure = { text = "You swim.", commands = ["clock alert", "turn 3"] }
"""


@pytest.fixture
def start(table, tmp_path):
    def start(text):
        path = tmp_path / "toll.toml"
        path.write_text(text)
        reply = table.do(f'adventure start "{path}"')
        path.unlink()
        return reply

    return start


def test_a_scene_waits_for_its_mechanic(table, start):
    assert start(SHORT).data == {"scene": "The bridge", "waiting_for": "social"}
    with pytest.raises(Refusal, match="not played out"):
        table.do("adventure next")
    table.do("social intimidate cs")
    assert table.do("adventure next").summary == "You cross.\nHere ends Toll."


def test_a_command_that_no_longer_fits_is_skipped_with_a_word(table, start):
    start(SHORT)
    table.do("social charm mf")
    text = table.do("adventure next").text
    assert 'skips "clock alert"' in text
    assert "3 turns pass" in text


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("wait =", "weit =", r"scene\[1\].weit: no such field. Did you mean wait"),
        ('"social"', '"fight"', "has foes exactly when"),
        ("turn 3", "tunr 3", r"scene\[1\]: .*Did you mean turn"),
        ("turn 3", "export html", "no step of play"),
        ("turn 3", "adventure next", "cannot play adventure commands"),
        ('title = "Toll"', "", "title: this field is missing"),
    ],
)
def test_a_wrong_file_is_refused_at_the_start(start, old, new, cause):
    with pytest.raises(Refusal, match=f"toll.toml.*{cause}"):
        start(SHORT.replace(old, new))


@pytest.mark.parametrize("ending", ["success", "failure"])
def test_the_shipped_adventure_runs_through_either_way(table, ending):
    reply = table.do("adventure start")
    while reply.data["scene"]:
        if reply.data["waiting_for"] == "device":
            table.do("device give-up")
        reply = table.do(f"adventure next {ending}")
        assert "skips" not in reply.text
    assert table.do("cast show").data["active"] == "Wren"


@pytest.mark.parametrize(
    ("wait", "line", "sequel"),
    [
        ("oracle", "ask Is it asleep?", ("You cross", "You swim")),
        ("reveal", "clock reveal", ("You cross",)),
    ],
)
def test_a_scene_stays_settled_while_play_goes_on(table, start, wait, line, sequel):
    table.do("clock new Flood")
    start(SHORT.replace('"social"', f'"{wait}"'))
    for each in (line, *["turn"] * 40):
        table.do(each)
    assert table.do("adventure next").text.startswith(sequel)


def test_a_clock_that_has_fired_fails_the_scene(table, start):
    table.do("clock new Flood trigger=any-colour")
    table.do("turn 50")
    start(SHORT.replace('"social"', '"reveal"'))
    table.do("clock reveal")
    assert table.do("adventure next").text.startswith("You swim")


def test_a_choice_in_a_file_is_read_in_any_case(start):
    assert start(SHORT.replace('"social"', '"Social"')).data["waiting_for"] == "social"


@pytest.mark.parametrize(
    ("wait", "before"),
    [
        ('"social"', ("social start Toad fear=5 love=2 trust=3", "social intimidate cs")),
        ('"device"', ("device deal", "device give-up")),
        (
            '"fight"\nfoe = [{ name = "Troll" }]',
            ("cast add Rat", "initiative", "damage Rat 30", "damage Hero 30"),
        ),
    ],
)
def test_what_ended_before_a_scene_does_not_settle_it(table, start, wait, before):
    for line in before:
        table.do(line)
    reply = start(SHORT.replace('"social"', wait).replace("social start Troll", "note A troll:"))
    assert reply.data["waiting_for"] is not None
