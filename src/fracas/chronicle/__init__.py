"""Chronicles: the same characters and the same keys, from one scene to the next."""
