"""The seam, the scene and what a ruleset must provide. Nothing here names an edition."""
