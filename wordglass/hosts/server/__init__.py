"""The PTY server: each visitor plays the terminal game in a process of their own."""
