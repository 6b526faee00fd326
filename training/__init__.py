"""Trains the network of `expert`, `master` and the coach by self-play. It is never shipped."""
