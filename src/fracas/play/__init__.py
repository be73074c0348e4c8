"""Live play: the driver, the log of inputs, undo, views and wording."""
