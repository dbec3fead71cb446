"""click's complaints about a command line, in the language in force."""

import itertools
import os
import re

import click

from fairdeck.sim.errors import suggest
from fairdeck.sim.messages import Message, Text, sentences
from fairdeck.sim.shell import command_line

_DASHES = "-\u05be\u2010\u2011\u2012\u2013\u2014\u2015\u2212"  # what word processors make of two hyphens


def _mistyped(words: list[str], context: click.Context) -> Text:
    """Slips that click reports as something else."""
    flags = {flag for option in context.command.get_params(context) for flag in option.opts}
    for word in (word.partition("=")[0] for word in words):
        flag = f"--{word.lstrip(_DASHES)}"
        if word.startswith(tuple(_DASHES)) and word not in flags and flag in flags:
            return Message("command-dash", word=word, option=flag)
    if any(word.startswith("=") or word.endswith("=") for word in words[:-1]) or words[-1].startswith("="):
        return Message("command-spaces")
    return ""


def _option_for(extra: list[str], before: list[str], command: click.Command) -> str:
    """The option that was left out before these words, if one would take them."""
    if any(os.path.lexists(" ".join([*before[-1:], *extra[:count]])) for count in range(1, len(extra) + 1)):
        return ""  # a file's name with spaces
    repeatable = {option.opts[0]: "=" in (option.metavar or "") for option in command.params if option.multiple}
    all_pairs = all("=" in word for word in extra)
    for flag in (*before[-2:-1], "--vs", "--set"):
        if flag in repeatable and (all_pairs or not repeatable[flag]):
            return flag
    return ""


def _left_over(extra: str, words: list[str], command: click.Command | None) -> Text:
    start = next((at for at in range(len(words) - 1, 0, -1) if words[at] == extra.partition(" ")[0]), 0)
    option = _option_for(extra.split(), words[:start], command) if command and start else ""
    if not option:
        return sentences(Message("command-extra", words=extra), Message("command-extra-quotes"))
    example = command_line([option, words[start]])
    return sentences(
        Message("command-extra", words=extra), Message("command-extra-option", option=option, example=example)
    )


def _problem(error: click.UsageError, words: list[str]) -> Text:
    command = error.ctx.command if error.ctx else None
    if error.ctx and words and (slip := _mistyped(words, error.ctx)):
        return slip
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
    return _left_over(extra[1] if extra else "", words, command)


def complaint(error: click.UsageError, words: list[str]) -> Text:
    path = error.ctx.command_path.split() if error.ctx else ["fairdeck"]
    return sentences(_problem(error, words), Message("command-see-help", command=command_line([*path, "--help"])))
