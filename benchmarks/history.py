"""Make up a long history."""

import datetime
import json
import random
from pathlib import Path

from wordglass import Dictionary
from wordglass.core.records.format import read_record
from wordglass.core.records.keyvalue import name_of
from wordglass.core.types import Data

FIRST_DAY = datetime.date(2026, 1, 1)
FILL_STORAGE = """(texts) => {
  for (const name in texts) localStorage["wordglass/2/" + name] = texts[name];
}"""


def write_history(path: Path, games: int) -> None:
    """Write so many games as an export."""
    export = {"format": "wordglass", "version": 2, "settings": {}, "balance": None}
    path.write_text(json.dumps({**export, "games": history(games)}))


def stored_history(games: int) -> dict[str, str]:
    """Return so many games as a browser keeps them."""
    texts = [json.dumps(game, separators=(",", ":")) for game in history(games)]
    return {name_of(read_record(json.loads(text))): text for text in texts}


def history(games: int) -> list[Data]:
    """Return that many finished games: ten years of dailies, except today's, and practice."""
    chance = random.Random(games)
    answers = Dictionary.builtin(5).answers
    dates = [FIRST_DAY + datetime.timedelta(days) for days in range(3653)]
    dailies = [date for date in dates if date != datetime.date.today()][:games]
    records: list[Data] = []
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
                "rules": "classic",
                "mode": "normal",
                "turns": 6,
                **({"source": "daily", "date": date} if is_daily else {"source": "practice"}),
                "list": ["en", "English"],
                "length": 5,
                "answers": [answer],
                "begun": begun,
                "begun_on": date,
                "moved": begun + 90_000,
                "moves": [[date, "guess", guess] for guess in guesses],
            }
        )
    return records
