"""Early-edition d10 combat, with flat damage and Impact."""
