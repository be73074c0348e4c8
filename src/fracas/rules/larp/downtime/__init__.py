"""Live action between fights."""
