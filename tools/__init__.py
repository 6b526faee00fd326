"""Builds and measures the site. Never shipped."""
