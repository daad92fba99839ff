"""The delve."""

from solotable.commands.catalogue import Commands
from solotable.commands.delve import course, moves

commands = Commands(course.commands, moves.commands)
