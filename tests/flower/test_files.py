import random
import re
from contextlib import suppress

import pytest

from solotable import Refusal
from solotable.content.flower import load_flower
from solotable.save.flower import FLOWER


def edited(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return str(path)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("blocked =", "bloked =", "bloked: no such field. Did you mean blocked?"),
        ("ends =", "end =", "hexes.19.end: no such field. Did you mean ends?"),
        ("start = 1", "start = 20", "start: expected a whole number from 1 to 19"),
        ("start = 1", "start = 19", "start: expected a hex that is not an ending"),
        ('"2d6"', '"2d6!"', "dice: A flower adds up to 4 plain dice"),
        ('"2d6"', '"d8"', "directions: expected one for each roll of 1d8, but it cannot roll 9–12"),
        (
            "stay = [7]",
            "",
            "directions: expected one for each roll of 2d6, but there is none for 7",
        ),
        ("stay = [7]", "stay = [7, 8]", "there is more than one for 8"),
        ("stay =", "E =", 'directions: There is no direction "E"'),
        ("stay =", "n =", "directions: N is given twice"),
        ('"1 SE"', '"20 SE"', 'blocked[2]: "20 SE" is not an edge'),
        ('"14 NW" = 1', '"14 NW" = 0', "redirects.14 NW: expected a whole number from 1 to 19"),
        ('4 = "reef"', "", "hexes: expected all of hexes 1 to 19, but there is no 4"),
        ('4 = "reef"', '40 = "reef"', 'hexes: There is no hex "40"'),
        ('4 = "reef"', "4 = 4", "hexes.4: expected text"),
        ('4 = "reef"', '4 = { label = "reef", number = 2 }', "hexes.4.number: expected a number"),
        ('4 = "reef"', "4 = reef", "is not valid TOML"),
    ],
)
def test_a_wrong_file_is_refused_with_its_name_and_the_field(voyage, old, new, complaint):
    with pytest.raises(Refusal, match=f"voyage.toml.*{re.escape(complaint)}"):
        load_flower(edited(voyage, old, new))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_as_windows_saves_it(voyage, encoding):
    expected = load_flower(edited(voyage, "reef", "récif"))
    voyage.write_text(voyage.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert load_flower(str(voyage)) == expected


def test_a_flower_without_a_name_takes_its_file_s(voyage):
    assert load_flower(edited(voyage, 'name = "voyage"', "")).name == "voyage"


def test_a_mangled_file_is_refused_or_else_can_be_stored(voyage):
    chance, pieces = random.Random(1), re.split(r"\b", voyage.read_text(encoding="utf-8"))
    odd = ["", "0", "99", "stay", "true", "[]", "{}", "\\u0000", "-1", "1.5", "天"]
    for _ in range(300):
        mangled = list(pieces)
        mangled[chance.randrange(len(pieces))] = chance.choice(odd + pieces[:40])
        voyage.write_text("".join(mangled), encoding="utf-8")
        with suppress(Refusal):
            flower = load_flower(str(voyage))
            assert FLOWER.read(FLOWER.write(flower)) == flower


def test_a_link_that_no_file_could_have_is_refused_as_missing(table):
    with pytest.raises(Refusal, match=r"%00\.toml cannot be read: No such file"):
        table.do("flower start file://%00.toml")
