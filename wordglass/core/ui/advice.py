"""Put the coach's advice into sentences. It is handed a reply: see coach/requests.py.

`written` gives a word as it is to be named, such as ÁRBOL for the tiles "arbol".
"""

from ..sentences import N_, NO_BREAK, Nn_, decimal, tr
from ..types import Callable, Data

MANY = 50  # likely words, beside which the rarer are only counted
SLIGHT = 0.005  # of a guess: it would be written 0.00
ONLY_RUDE = N_("Only rude words fit, and the coach does not spell them.")


def advice(reply: Data, written: Callable[[str], str]) -> str:
    """Return a sentence or two on the guess that leads."""
    proven = reply["proven"]
    if reply["candidates"] == 1:
        is_sure = not reply["rarer_count"]
        sentence = N_("It can only be {guess}.") if is_sure else N_("It is probably {guess}.")
    elif reply["rough"]:
        sentence = N_("Best found: {guess}. There was no time to play it through.")
    elif reply["lost"] and proven:
        sentence = N_(
            "Best guess: {guess}. No guess can promise a win; this has a {chance} chance."
        )
    elif reply["lost"]:
        sentence = N_("Best found: {guess}. No sure win is known yet; this has a {chance} chance.")
    elif proven:
        sentence = N_("Best guess: {guess}, for {mean} more guesses on average.")
    else:
        sentence = N_("Best found: {guess}, for {mean} more guesses on average.")
    guess, mean = written(reply["guess"]), figure(reply["expected"], proven)
    lead = tr(sentence, guess=guess, mean=mean, chance=percent(reply["chance"]))
    return joined(lead, testing(reply["guess"], reply.get("tests", []), written))


def testing(guess: str, letters: list[str], written: Callable[[str], str]) -> str:
    """Return what a guess is for, if it is there to test these letters. With none, ""."""
    if not letters:
        return ""
    sentence = N_("{guess} cannot be the answer. It is there to test {letters}.")
    capitals = ", ".join([written(letter) for letter in letters])
    return tr(sentence, guess=written(guess), letters=capitals)


def rival(reply: Data, written: Callable[[str], str]) -> str:
    """Return a sentence on the obscure word that does better than the lead, or ""."""
    other = reply["obscure"]
    if not other:
        return ""
    gain = reply["expected"] - other["expected"]
    if other["chance"] > reply["chance"]:
        sentence = N_("The rare word {guess} would have a {chance} chance.")
    elif gain < SLIGHT:
        sentence = N_("The rare word {guess} would save less than 0.01 of a guess.")
    else:
        sentence = N_("The rare word {guess} would save {gain} of a guess.")
    guess, saved = written(other["guess"]), figure(gain, other["proven"] and reply["proven"])
    return tr(sentence, guess=guess, gain=saved, chance=percent(other["chance"]))


def fitting(reply: Data, written: Callable[[str], str]) -> list[str]:
    """Return a sentence on the likely words, with their chances if those differ, and the rarer."""
    if not reply["words"]:
        return [tr(ONLY_RUDE)]
    words, chances = [written(word) for word in reply["words"]], reply["chances"]
    count, rarer = reply["candidates"], reply["rarer_count"]
    if chances[0] * count > 1 + 1e-9 and chances[0] >= 0.01:  # They differ, and can be told.
        words = [word + NO_BREAK + percent(chance) for word, chance in zip(words, chances)]
    if rarer:
        fit = Nn_("{count:,} likely word fits: {words}.", "{count:,} likely words fit: {words}.")
    else:
        fit = Nn_("{count:,} word fits: {words}.", "{count:,} words fit: {words}.")
    sentences = [tr(*fit, count=count, words=listed(words, count))]
    if reply["rarer"] and count <= MANY:
        fit = Nn_("{count:,} rarer word fits: {words}.", "{count:,} rarer words fit: {words}.")
        words = [written(word) for word in reply["rarer"]]
        sentences.append(tr(*fit, count=rarer, words=listed(words, rarer)))
    elif rarer:
        fit = Nn_("{count:,} rarer word fits too.", "{count:,} rarer words fit too.")
        sentences.append(tr(*fit, count=rarer))
    if reply["unspelled"]:
        rude = Nn_(
            "{count:,} rude word is counted, but not spelled.",
            "{count:,} rude words are counted, but not spelled.",
        )
        sentences.append(tr(*rude, count=reply["unspelled"]))
    return sentences


def words_left(named: list[str], count: int, rarer: int) -> str:
    """Return a sentence on so many likely words, some of them `named`, and so many rarer."""
    if not named:
        return tr(ONLY_RUDE)
    left = Nn_("{count:,} word left: {words}.", "{count:,} words left: {words}.")
    if rarer:
        left = Nn_(
            "{count:,} likely word left (and {rarer:,} rarer): {words}.",
            "{count:,} likely words left (and {rarer:,} rarer): {words}.",
        )
    return tr(*left, count=count, words=listed(named, count), rarer=rarer)


def joined(*sentences: str) -> str:
    """Return those of some sentences that are not empty, as one text."""
    return " ".join([sentence for sentence in sentences if sentence])


def listed(words: list[str], count: int) -> str:
    """Return the first of so many words, and how many more there are."""
    text, more = ", ".join(words), count - len(words)
    return tr("{words} and {count:,} more", words=text, count=more) if more else text


def figure(value: float, proven: bool) -> str:
    """Return a number of guesses. An estimate has a tilde before it."""
    return decimal(f"{value:.2f}" if proven else f"~{value:.2f}")


def percent(chance: float) -> str:
    """Return a chance, never rounded to a certainty."""
    whole = round(100 * chance)
    if 0 < chance < 1 and whole in (0, 100):
        return ">99%" if whole else "<1%"
    return f"{whole}%"
