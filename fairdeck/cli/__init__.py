"""The `fairdeck` command. Whatever is slow to import is imported inside the command that needs it."""

import ctypes
import gc
import itertools
import os
import sys
from collections.abc import Callable
from contextlib import suppress

import click

from fairdeck.analysis import registry
from fairdeck.cli import designing, drawing, playing, printing, streams, usage
from fairdeck.cli.options import language_option
from fairdeck.cli.studying import StudyCommand
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message, Text
from fairdeck.sim.progress import Progress

_NO_OUTPUT, _BAD_INPUT, _INTERRUPTED = 1, 2, 130
_M_MMAP_THRESHOLD = -3  # from malloc.h


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="fairdeck", prog_name="fairdeck")
def cli() -> None:
    """Is your card game fair, does it end, and how long does it take?

    Start with: fairdeck report super-donkey
    """


cli.params.append(language_option())  # it may also come before the command's name
_OTHERS = (*playing.COMMANDS, *drawing.COMMANDS, *designing.COMMANDS, *printing.COMMANDS)
for _command in (*map(StudyCommand, registry.names()), *_OTHERS):
    _command.params.append(language_option())
    cli.add_command(_command)


def _language_in(arguments: list[str]) -> str | None:
    """Read before the rest, so that a mistake among them is told in that language."""
    found = [word.removeprefix("--lang=") for word in arguments if word.startswith("--lang=")]
    found += [code for flag, code in itertools.pairwise(arguments) if flag == "--lang"]
    return found[-1] if found else None


def _complain(problem: Text) -> None:
    Progress().notice(Message("command-error", problem=problem))


def _run(arguments: list[str], prepare: Callable[[], None]) -> int:
    try:
        prepare()
        code = int(cli.main(arguments, "fairdeck", standalone_mode=False) or 0)
        sys.stdout.flush()
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return _BAD_INPUT
    except (click.UsageError, InputError) as error:
        _complain(error.message if isinstance(error, InputError) else usage.complaint(error, arguments))
        return _BAD_INPUT
    except streams.OutputError as error:
        if not error.is_quiet:
            _complain(error.message)
        return _NO_OUTPUT
    except click.Abort as stop:
        if isinstance(stop.__cause__, EOFError):  # click takes it for Ctrl-D at a prompt, but no command prompts
            raise stop.__cause__ from None
        Progress().notice(Message("command-stopped"))
        return _INTERRUPTED
    return code


def invoke(arguments: list[str], prepare: Callable[[], None] = lambda: None) -> int:
    """Run a command line and give its exit code."""
    from fairdeck.reports.language import speaking

    try:
        with speaking(_language_in(arguments)):
            return _run(arguments, prepare)
    except InputError as error:  # there is no such language
        _complain(error.message)
        return _BAD_INPUT


def _tune_process() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads would take turns from the games
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")  # its own pool keeps what it has freed
    gc.set_threshold(10_000)  # imports make many objects and free none, so look for garbage less often
    if sys.platform == "linux":  # likewise each thread's heap would keep the room of every tally that it has held
        with suppress(AttributeError):
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 128 * 1024)


def main() -> None:
    _tune_process()
    # Left to read them itself, click on Windows takes [ ] in a file's name for a pattern, and $x for a variable.
    arguments = [os.path.expanduser(word) if os.name == "nt" else word for word in sys.argv[1:]]  # noqa: PTH111
    code = invoke(arguments, streams.guard)
    if code in (_INTERRUPTED, _NO_OUTPUT):  # a thread may be deep in a compile, or Python would try the output again
        sys.stderr.flush()
        os._exit(code)
    gc.freeze()  # spares the search for garbage on the way out
    sys.exit(code)
