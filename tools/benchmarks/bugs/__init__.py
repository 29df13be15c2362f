"""Find my bug, measured by mutation: python -m tools.benchmarks.bugs"""
