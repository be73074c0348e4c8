"""The command line. It talks to people, and holds no rule."""
