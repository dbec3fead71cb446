"""The command that draws saved results again."""

from pathlib import Path

import click

from fairdeck.analysis.options import Option
from fairdeck.cli.options import click_option, named, point_to_page
from fairdeck.sim.progress import Progress

_OUT = Option("Put the pages here, and leave DIR as it is.", "DIR2", "path")
_JSON = Option("Print one JSON object, with the paths of the pages.", kind="flag", flag="--json")


@click.command(params=[click_option("out", _OUT), *named("open_page"), click_option("as_json", _JSON)])
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, readable=False))
def render(folder: Path, out: Path | None, open_page: bool, as_json: bool) -> None:
    """Draw a saved result's pages again, with no game played.

    DIR is the folder that a study or a batch wrote, or its index.html. Give --lang for another language.
    """
    from fairdeck.reports.files import exports
    from fairdeck.reports.files.redraw import redraw

    pages = redraw(folder, out, Progress())
    if as_json:
        click.echo(exports.json_text({"pages": pages}))
    point_to_page(pages[0].parent, as_json, open_page)


COMMANDS = (render,)
