"""Exact odds, simulation and balancing."""
