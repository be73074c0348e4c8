"""V5 between fights."""
