"""Tables in memory, on asyncio. All that they know of the outside is the `World` they are given."""
