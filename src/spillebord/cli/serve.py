"""`spillebord serve`"""

import os
from typing import Annotated, Any

import typer

from spillebord.cli import game_options
from spillebord.cli.options import Data, within


def _flag(name: str, meaning: str, **more: Any) -> Any:
    variable = f"SPILLEBORD_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, show_envvar=False, help=meaning, **more)


def serve(
    *,
    host: Annotated[str, _flag("host", "The address to listen on.", metavar="ADDRESS")] = "0.0.0.0",
    port: Annotated[
        int | None,
        _flag(
            "port",
            "Without it: the one chosen last time, or a free one.",
            metavar="NUMBER",
            callback=within(0, 65535),
        ),
    ] = None,
    data: Data,
    database: Annotated[
        str | None, _flag("database", "A PostgreSQL to share with other servers.", metavar="URL")
    ] = None,
    public_url: Annotated[
        str | None, _flag("public-url", "The address for links and QR codes.", metavar="URL")
    ] = None,
    no_browser: Annotated[bool, _flag("no-browser", "Do not open the page here.")] = False,
    trusted_proxy: Annotated[
        list[str] | None,
        _flag("trusted-proxy", "Believe X-Forwarded-For from here.", metavar="ADDRESS"),
    ] = None,
    password: Annotated[
        str | None, _flag("password", "Needed to open a table, print or upload.", metavar="WORDS")
    ] = None,
    metrics: Annotated[bool, _flag("metrics", "Serve /metrics for Prometheus.")] = False,
    bot_pace: Annotated[
        float,
        _flag(
            "bot-pace",
            "Scales the moment that a bot takes; 0 is at once.",
            metavar="NUMBER",
            callback=within(0, 100),
        ),
    ] = 1.0,
    limit: Annotated[
        list[str] | None, _flag("limit", "Change a limit.", metavar="NAME=NUMBER")
    ] = None,
) -> None:
    """Serve the games, and show the address that phones can reach.

    Each option is also a variable: --public-url is SPILLEBORD_PUBLIC_URL.
    """
    from spillebord.errors import BadRequest
    from spillebord.files import convert
    from spillebord.server.config import Config
    from spillebord.server.invitation import front_page
    from spillebord.server.network import proxy_forms
    from spillebord.server.run import run
    from spillebord.table.limits import Limits

    if password is not None and not password.strip():
        raise BadRequest("The password is empty. Give one, or leave --password out.")
    if password is None and "SPILLEBORD_PASSWORD" in os.environ:
        typer.echo("Warning: SPILLEBORD_PASSWORD is empty, so anyone can open tables.", err=True)
    for proxy in trusted_proxy or []:
        if not proxy_forms(proxy):
            unfit = f"{proxy} is not an address or a network, such as 10.0.0.5 or 10.0.0.0/24"
            typer.echo(f"Warning: {unfit}, so --trusted-proxy ignores it.", err=True)
    wrong = f"--limit takes {', '.join(Limits.__struct_fields__)}. This one is wrong"
    run(
        Config(
            data=data,
            host=host,
            port=port,
            database=database,
            public_url=front_page(public_url) if public_url else None,
            open_browser=not no_browser,
            trusted_proxies=[form for each in trusted_proxy or [] for form in proxy_forms(each)],
            password=password,
            metrics=metrics,
            bot_pace=bot_pace,
            limits=convert(game_options.parse(limit or []), Limits, BadRequest, wrong),
        )
    )
