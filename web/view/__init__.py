"""Draws the state, and sends intents. It changes nothing itself."""
