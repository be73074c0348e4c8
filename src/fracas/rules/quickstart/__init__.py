"""The introductory game: four Traits and six-sided dice."""
