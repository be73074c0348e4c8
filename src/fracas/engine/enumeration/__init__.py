"""Taking every outcome of an action in turn: for exact odds, and for the prices that tactics go by."""
