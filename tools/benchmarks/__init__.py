"""Measurements, each a ratio within one run. Start one with `python -m tools.benchmarks.NAME`."""
