"""The parts of an entry as phrases, from which `describing` makes its sentences."""
