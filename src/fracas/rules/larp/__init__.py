"""Live-action combat: challenges, the eight-step round and mobs."""
