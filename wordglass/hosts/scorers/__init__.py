"""Run a student's scorer for a check: as a process, or in the sandbox of a page."""
