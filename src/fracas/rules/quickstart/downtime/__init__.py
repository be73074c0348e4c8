"""The introductory game between fights."""
