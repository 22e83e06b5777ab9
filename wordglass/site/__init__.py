"""Build the static site, and the instrumented copy of the core."""
