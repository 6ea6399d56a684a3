"""All that the routes of one server share."""

from spillebord.server.config import Config
from spillebord.server.door import Door
from spillebord.server.jobs import Jobs
from spillebord.server.rescue import Rescue
from spillebord.table.hall import Hall


class Site:
    def __init__(self, config: Config, hall: Hall, rescue: Rescue, port: int) -> None:
        self.config = config
        self.limits = config.limits
        self.port = port
        self.hall = hall
        self.house = hall.house
        self.door = Door(hall)
        self.rescue = rescue
        self.pdfs = Jobs("PDFs", config.limits.pdfs_at_once)
        self.reviews = Jobs("reviews", config.limits.reviews_at_once)

    def close(self) -> None:
        self.pdfs.close()
        self.reviews.close()
