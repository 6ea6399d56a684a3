"""A command's help, without Python's types."""

from typing import Any

from typer.core import TyperArgument, TyperCommand


class PlainHelp(TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return ["[OPTIONS]", *(name for name, _ in self._arguments())]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        options = [each for each in self.get_params(ctx) if not isinstance(each, TyperArgument)]
        rows = [row for option in options if (row := option.get_help_record(ctx))]
        with formatter.section("Options"):
            formatter.write_dl([*self._arguments(), *rows])

    def _arguments(self) -> list[tuple[str, str]]:
        arguments = [each for each in self.params if isinstance(each, TyperArgument)]
        return [(each.metavar or "", each.help or "") for each in arguments]
