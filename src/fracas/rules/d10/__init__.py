"""What `classic` and `v20` have in common. It is not a ruleset by itself."""
