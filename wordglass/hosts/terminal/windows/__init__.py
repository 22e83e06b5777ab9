"""What the full screen needs on Windows, which has no termios, no select on a console and no fork.

`console.Console` stands where `tty.Terminal` does, and `coach.SpawnedCoach` where `CoachProcess`
does. `scripts/wine` tests them. Each module asserts its platform, so that mypy checks it for that.
"""
