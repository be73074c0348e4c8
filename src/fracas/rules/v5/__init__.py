"""Fifth edition conflict."""
