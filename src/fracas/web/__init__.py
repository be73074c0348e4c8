"""The table in the browser. It talks to people, and holds no rule."""
