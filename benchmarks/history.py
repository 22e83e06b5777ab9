"""Make up a long history, as an export file."""

import datetime
import json
import random
from pathlib import Path

from wordglass import Dictionary

FIRST_DAY = datetime.date(2026, 1, 1)


def write_history(path: Path, games: int) -> None:
    """Write that many finished games: ten years of dailies, except today's, and practice."""
    chance = random.Random(games)
    answers = Dictionary.builtin(5).answers
    dates = [FIRST_DAY + datetime.timedelta(days) for days in range(3653)]
    dailies = [date for date in dates if date != datetime.date.today()][:games]
    records = []
    for number in range(games):
        is_daily = number < len(dailies)
        date = str(dailies[number] if is_daily else chance.choice(dates))
        words = chance.sample(answers, 7)
        answer = words[chance.choice([1, 2, 2, 3, 3, 3, 3, 4, 4, 5, 6])]
        guesses = words[: min(6, words.index(answer) + 1)]
        begun = int(datetime.datetime.fromisoformat(date).timestamp() * 1000) + number
        records.append(
            {
                "id": f"{chance.getrandbits(64):016x}",
                "kind": "daily" if is_daily else "practice",
                "date": date if is_daily else None,
                "answer": answer,
                "mode": "normal",
                "turns": 6,
                "list": ["en", "English"],
                "begun": begun,
                "begun_on": date,
                "moved": begun + 90_000,
                "moves": [[date, "guess", guess] for guess in guesses],
            }
        )
    export = {"format": "wordglass", "version": 1, "settings": {}, "balance": None}
    path.write_text(json.dumps({**export, "games": records}))
