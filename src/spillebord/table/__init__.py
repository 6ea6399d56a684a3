"""A table as a pure state machine. Nothing here waits, reads a clock or does I/O."""
