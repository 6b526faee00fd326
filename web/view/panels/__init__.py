"""The dialog, and what opens in it."""
