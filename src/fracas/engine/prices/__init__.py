"""What each thing on a sheet is worth against each kind of target, found by asking the rules."""
