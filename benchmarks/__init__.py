"""Speed and memory targets, each a ratio measured within one run. See docs/footprint.md."""
