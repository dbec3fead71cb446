"""A command for each study in the registry."""

from pathlib import Path
from typing import Any

import click

from fairdeck.analysis import registry
from fairdeck.analysis.options import declared
from fairdeck.cli.options import MACHINE, click_option, named, point_to_page, show, show_progress
from fairdeck.sim.text import printable


class StudyCommand(click.Command):
    """It imports its study only when it is called, so that listing the commands need not wait for numba."""

    def __init__(self, name: str) -> None:
        super().__init__(name, callback=self._carry_out, help=registry.help_for(name))
        self._study, self._has_options = name, False

    def make_context(self, *arguments: Any, **settings: Any) -> click.Context:
        if not self._has_options:
            own = [click_option(*pair) for pair in declared(registry.study(self._study).options).items()]
            log = [click.Argument(["file"], required=False)] * registry.study(self._study).reads_logs
            self.params[:0] = [*named("game"), *log, *own, *named(*MACHINE)]
            self._has_options = True
        return super().make_context(*arguments, **settings)

    def _carry_out(
        self,
        game: str,
        workers: str | None,
        scheduler: str | None,
        out: Path | None,
        open_page: bool,
        as_json: bool,
        file: str | None = None,
        **given: Any,
    ) -> int:
        from fairdeck.analysis import planning
        from fairdeck.reports import bidi, data
        from fairdeck.reports.files import publish
        from fairdeck.reports.files.folder import default_folder
        from fairdeck.reports.views import view_of

        name, view = self._study, view_of(self._study)
        plan = planning.plan(name, game, planning.with_log(given, file), show_progress())
        if out is None and (open_page or (registry.study(name).writes_by_default and not as_json)):
            out = default_folder(plan.request.game.name, name)
        result = publish.carry_out(name, plan, workers, scheduler, out)
        if view.lines and not as_json:
            click.echo(printable(bidi.plain("\n".join(view.lines(result)))))
        else:
            show(as_json, lambda: view.page(result), lambda: data.summary(result))
        if out:
            point_to_page(out, as_json, open_page)
        return view.exit_code(result)
