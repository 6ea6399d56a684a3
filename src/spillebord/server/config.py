"""How a server is asked to run."""

from dataclasses import dataclass, field
from pathlib import Path

from spillebord.table.limits import Limits


@dataclass(frozen=True)
class Config:
    data: Path
    host: str = "0.0.0.0"
    port: int | None = None
    database: str | None = None
    public_url: str | None = None
    """With a final slash."""
    open_browser: bool = False
    trusted_proxies: list[str] = field(default_factory=list)
    password: str | None = field(default=None, repr=False)
    metrics: bool = False
    bot_pace: float = 1.0
    limits: Limits = field(default_factory=Limits)
