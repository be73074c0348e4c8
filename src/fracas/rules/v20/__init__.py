"""The 20th Anniversary edition."""
