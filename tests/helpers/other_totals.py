"""The totals of other games, to import."""

COUNTS = {
    "gamesPlayed": 20,
    "gamesWon": 18,
    "guesses": {"1": 0, "2": 1, "3": 5, "4": 7, "5": 3, "6": 2, "fail": 2},
}
STREAKS = {"currentStreak": 4, "maxStreak": 9}
TOTALS = COUNTS | STREAKS
CLONE = {
    "winDistribution": [0, 1, 5, 7, 3, 2],
    "gamesFailed": 2,
    "totalGames": 20,
    "currentStreak": 4,
    "bestStreak": 9,
}
