"""Speed, as ratios to other tools within one run."""
