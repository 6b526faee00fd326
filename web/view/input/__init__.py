"""Turns touches, clicks and keys into intents."""
