"""Powers and conditions in a fight. A ruleset calls these from its own rules, and provides the hooks of `host`."""
