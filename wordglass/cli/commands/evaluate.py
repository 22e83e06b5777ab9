"""`wordglass evaluate`"""

import contextlib
import json
import random
from collections import Counter
from collections.abc import Callable, Generator

from ...coach.adversary import Planner
from ...coach.adversary.planner import played
from ...coach.boards.evaluation import FOR_MANY_GAMES, Secrets, play_boards
from ...coach.effort import Effort
from ...coach.evaluation import Played, play_all
from ...core.game.checks import InvalidGuess, spelled
from ...core.game.dictionary import Dictionary
from ...core.game.puzzles import ADVERSARY, CHALLENGE, CLASSIC, PRACTICE
from ...core.game.rules.index import rules_named
from ...core.types import Data, Request
from ...core.ui.advice import listed
from ...hosts.bot import BotFailure, JsonBot, LinesBot, Program, play_bot
from ...hosts.processes import exit_on_signals
from ...hosts.terminal.streams import INTERRUPTED, warn
from ...wordlists.text import write_whole
from .. import coaching
from ..arguments import Arguments, Failure, UsageError
from ..choices import Library, chosen_words
from ..files import check_out, own_lists
from ..variants import VARIANTS, rules_of

HELP = """\
Examples:
  wordglass evaluate secrets.txt --opener salet
  wordglass evaluate secrets.txt --bot "python3 bot.py" --out games.csv
  wordglass evaluate secrets.txt --bot ./bot --lines --seed 7
  wordglass evaluate secrets.txt --boards 4 --games 1000 --seed 7
  wordglass evaluate --adversary --bot "python3 bot.py"

Usage: wordglass evaluate FILE [OPTIONS]

Plays every secret in FILE with the advice of 'wordglass solve', on every core,
or with your bot. Neither sees FILE. A bot reads the events of 'wordglass play
--json' and writes a guess a line, in one process for all the games. It gets
the secrets in a shuffled order, which --seed repeats, and has 20 seconds for
each guess unless you give --timeout.

With --lines, a bot writes a guess and reads its marks, such as 01002. A new
game begins after 22222, or when the turns are used up.

With --boards, --seed (default 0) draws each game's secrets from FILE, for so
many --games (default 100). The --adversary needs no FILE, and is played once.
"""
DRAW = ("--games", "--seed")
BOT = ("--bot", "--lines", "--timeout")
OPTIONS = ("--opener", *BOT, "--out", *VARIANTS, *DRAW, *coaching.OPTIONS)
TIMEOUT = 20
GAMES = 100  # on several boards
SEEDS = 1_000_000  # from which one is picked, to shuffle the secrets
NAMED = 8  # of the secrets that were missed
BAR_WIDTH = 40


def run(arguments: Arguments) -> int:
    """Play the games, and print how they went."""
    rules = rules_of(arguments)
    _check_flags(arguments, rules)
    if is_shuffled := rules == CLASSIC and arguments.seed is None:
        arguments = arguments.also(seed=random.randrange(SEEDS))
    words, wanted = _games(arguments, rules)
    turns, games, status = arguments.turns or rules_named(rules).usual_turns, list[Played](), 0
    remarks: list[str] = []  # They wait until the progress bar has gone.
    if arguments.bot:
        exit_on_signals()
        playing = _by_bot(arguments, words, rules, turns, wanted, remarks.append)
    else:
        playing = _by_coach(arguments, words, rules, turns, wanted)
    try:
        with coaching.ProgressBar() as bar, contextlib.closing(playing):
            bar.show("Playing", 0)
            for game in playing:
                games.append(game)
                bar.show("Playing", len(games), len(wanted))
    except KeyboardInterrupt:
        status = INTERRUPTED
        remarks.append(f"Stopped after {len(games):,} of {len(wanted):,} games.")
    except BotFailure as failure:
        warn(f"Game {len(games) + 1:,} of {len(wanted):,}: {failure}")
        if is_shuffled and len(wanted) > 1:
            warn(f"To play the secrets in this order again, add --seed {arguments.seed}.")
        if arguments.out and games:
            _write(arguments.out, games, turns)
            warn(f"{arguments.out} has the games that were finished: {len(games):,}.")
        return 1
    for remark in remarks:
        warn(remark)
    figures = _figures(games, turns)
    if arguments.json:
        print(json.dumps(figures))
    else:
        missed = sorted({secret for game in games for secret in game.missed})
        _print(figures, [words.written(secret) for secret in missed], len(wanted[0]))
    if arguments.out and not status:
        _write(arguments.out, games, turns)
    return status


def _check_flags(arguments: Arguments, rules: str) -> None:
    if rules != ADVERSARY or arguments.operands:
        arguments.expect((1,), "a file of secrets")
    if arguments.bot and (arguments.opener or arguments.exact or arguments.budget is not None):
        raise UsageError(
            "--opener, --budget and --exact steer our coach. A bot chooses for itself."
        )
    if arguments.lines and not arguments.bot:
        raise UsageError("--lines is a way to talk to a bot. Add --bot COMMAND, or leave it out.")
    if arguments.lines and rules not in (CLASSIC, ADVERSARY):
        raise UsageError(
            "--lines gives the marks of one board. "
            "For several, leave it out and have the bot read JSON."
        )
    if rules in (CLASSIC, ADVERSARY) and arguments.games:
        raise UsageError(
            "--games draws the secrets for several boards. Add --boards N, or leave it out."
        )
    if rules == ADVERSARY and arguments.seed is not None:
        raise UsageError("The adversary leaves nothing to chance. Leave out --seed.")
    if rules == ADVERSARY and arguments.operands and arguments.answers:
        raise UsageError("The adversary keeps to the words of FILE or of --answers. Give only one.")
    check_out(arguments)


def _games(arguments: Arguments, rules: str) -> tuple[Dictionary, list[Secrets]]:
    """Return the word list, and the secrets of each game. The adversary's one game has none."""
    path, count = "".join(arguments.operands), rules_named(rules).answer_count
    if rules == ADVERSARY:
        lists = arguments.also(answers=path or arguments.answers)
        return chosen_words(lists, arguments.opener), [()]
    words, secrets = _read(path, arguments)
    draw = random.Random(arguments.seed or 0)
    if rules == CLASSIC:  # Their order must tell a bot nothing.
        return words, [(secret,) for secret in draw.sample(secrets, len(secrets))]
    if len(secrets) < count:
        raise Failure(
            f"{count} boards need {count} different secrets, but {path} has {len(secrets)}. "
            "Add more words to it."
        )
    return words, [tuple(draw.sample(secrets, count)) for _ in range(arguments.games or GAMES)]


def _read(path: str, arguments: Arguments) -> tuple[Dictionary, list[str]]:
    """Return the word list, and the file's secrets of its length."""
    file, words = own_lists(None, path, arguments, warn), None
    if arguments.opener or arguments.length or arguments.words or arguments.answers:
        words = chosen_words(arguments, arguments.opener)
    length = file.choose_length(words.length if words else None)
    words = words or Library(arguments).words(None, length)
    assert words is not None
    for account in file.accounts([length]):
        warn(account.remark())
    secrets = set()
    for text in sorted(file.secrets.take(length)):
        try:
            secrets.add(spelled(text, words))
        except InvalidGuess as refusal:
            remedy = "Take it out, or bring a list that has it with --words FILE."
            raise Failure(
                f"{path}: '{text}' cannot be played. {refusal.message} {remedy}"
            ) from None
    if unknown := sorted(words.alphabet.upper(secret) for secret in secrets if secret not in words):
        warn(f"Not in the word list, so hard to find: {listed(unknown[:NAMED], len(unknown))}.")
    return words, sorted(secrets)


def _by_bot(
    arguments: Arguments,
    words: Dictionary,
    rules: str,
    turns: int,
    games: list[Secrets],
    note: Callable[[str], None],
) -> Generator[Played, None, None]:
    shared: Request = {"rules": rules, "mode": arguments.mode or "normal", "turns": turns}
    requests: list[Request] = [
        {**shared, "source": CHALLENGE, "answer": ",".join(secrets)}
        if secrets
        else {**shared, "source": PRACTICE}
        for secrets in games
    ]
    try:
        program = Program(arguments.bot, arguments.timeout or TIMEOUT)
    except BotFailure as failure:
        raise Failure(str(failure)) from None
    return play_bot((LinesBot if arguments.lines else JsonBot)(program, words), requests, note)


def _by_coach(
    arguments: Arguments, words: Dictionary, rules: str, turns: int, games: list[Secrets]
) -> Generator[Played, None, None]:
    mode, effort = arguments.mode or "normal", coaching.effort_of(arguments)
    opener = arguments.opener and coaching.as_opener(arguments.opener, words)
    if rules == ADVERSARY:
        return _against_the_adversary(Planner(words, mode, turns, arguments.exact), opener, effort)
    if rules == CLASSIC:
        return play_all(words, mode, turns, effort, sorted(game[0] for game in games), opener)
    return play_boards(
        words, rules, turns, coaching.effort_of(arguments, FOR_MANY_GAMES), games, opener
    )


def _against_the_adversary(
    planner: Planner, opener: str | None, effort: Effort
) -> Generator[Played, None, None]:
    line = [opener] if opener else []
    rows, lefts = played(planner.words.answers, line)
    if lefts[-1]:
        line += planner.shortest(rows, lefts[-1], effort).line
    if planner.interrupted:
        raise KeyboardInterrupt
    yield Played((line[-1],), line[: planner.turns])


def _write(path: str, games: list[Played], turns: int) -> None:
    if all(len(game.secrets) == 1 for game in games):
        coaching.write_games(path, [(secret, guesses) for (secret,), guesses in games], turns)
    else:
        lines = [",".join(["+".join(secrets), *guesses]) for secrets, guesses in sorted(games)]
        write_whole(path, "\n".join(lines) + "\n")


def _figures(games: list[Played], turns: int) -> Data:
    wins = [len(game.guesses) for game in games if not game.missed]
    counts = Counter(wins)
    return {
        "played": len(games),
        "won": len(wins),
        "mean": sum(wins) / len(wins) if wins else None,
        "worst": max(wins, default=None),
        "distribution": {str(turn): counts[turn] for turn in range(1, turns + 1)},
    }


def _print(figures: Data, missed: list[str], boards: int) -> None:
    won = f"Won {figures['won']:,} of {figures['played']:,}"
    if figures["won"]:
        won += f", in {figures['mean']:.4f} guesses on average and {figures['worst']} at worst"
    print(f"{won}.")
    most = max(figures["distribution"].values())
    possible = slice(max(0, boards - 1), figures["worst"] or 0)
    for guesses, count in list(figures["distribution"].items())[possible]:
        print(f"{guesses:>3} {count:>7,}  {'#' * round(BAR_WIDTH * count / most)}".rstrip())
    if missed:
        print(f"Missed: {listed(missed[:NAMED], len(missed))}.")
