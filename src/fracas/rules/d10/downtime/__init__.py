"""The d10 editions between fights."""
