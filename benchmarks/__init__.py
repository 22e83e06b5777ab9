"""Speed and memory targets, each a ratio measured within one run.

See docs/contributing/figures.md.
"""
