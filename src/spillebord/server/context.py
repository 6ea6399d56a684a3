"""All that the routes of one server share."""

from spillebord.live.ceremonies import Ceremonies
from spillebord.live.tables import Tables
from spillebord.server.access import Access
from spillebord.server.config import Config
from spillebord.server.jobs import SlowRequests
from spillebord.server.password import Password
from spillebord.server.rescue import Rescue


class Context:
    def __init__(self, config: Config, tables: Tables, rescue: Rescue, port: int) -> None:
        self.config = config
        self.limits = config.limits
        self.port = port
        self.tables = tables
        self.services = tables.services
        self.access = Access(tables)
        self.rescue = rescue
        guesses = config.limits.wrong_passwords_per_hour
        self.password = Password(config.password, guesses, tables.services.clock)

        self.pdfs = SlowRequests("PDFs", config.limits.pdfs_at_once, self.services)
        self.reviews = SlowRequests("reviews", config.limits.reviews_at_once, self.services)
        self.ceremonies = Ceremonies(self.services)

    def close(self) -> None:
        self.pdfs.close()
        self.reviews.close()
