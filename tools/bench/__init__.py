"""Benchmarks. Each prints the figures that the docs quote."""
