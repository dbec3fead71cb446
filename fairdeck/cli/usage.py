"""click's complaints about a command line, in the language in force."""

import itertools
import re

import click

from fairdeck.sim.errors import suggest
from fairdeck.sim.messages import Message, Text, sentences
from fairdeck.sim.shell import command_line


def _problem(error: click.UsageError, words: list[str]) -> Text:
    command = error.ctx.command if error.ctx else None
    if isinstance(error, click.NoSuchOption):
        near = [Message("common-did-you-mean", name=name) for name in (error.possibilities or [])[:1]]
        return sentences(Message("common-unknown", kind="option", name=error.option_name), *near)
    if isinstance(error, click.MissingParameter) and error.param:
        return Message("command-missing", name=error.param.human_readable_name)
    if isinstance(error, click.BadParameter) and error.param:
        return Message("command-bad-value", option=error.param.opts[0])
    if isinstance(error, click.BadOptionUsage):
        takes_none = any(word.startswith(f"{error.option_name}=") for word in words)
        return Message("command-no-value" if takes_none else "command-needs-value", option=error.option_name)
    if isinstance(command, click.Group):
        pairs = itertools.pairwise(["", *words])
        name = next((word for before, word in pairs if not word.startswith("-") and before != "--lang"), "")
        return sentences(Message("common-unknown", kind="command", name=name), suggest(name, command.commands))
    extra = re.search(r"\((.*)\)", error.message, re.DOTALL)
    return Message("command-extra", words=extra[1] if extra else "")


def complaint(error: click.UsageError, words: list[str]) -> Text:
    path = error.ctx.command_path.split() if error.ctx else ["fairdeck"]
    return sentences(_problem(error, words), Message("command-see-help", command=command_line([*path, "--help"])))
