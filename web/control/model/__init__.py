"""The state and the names of the intents: all of `control` that a view may import."""
