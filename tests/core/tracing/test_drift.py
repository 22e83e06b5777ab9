"""The inspector expects the core's names as they are, and survives a copy where they are not."""

import ast
import json

import pytest

from wordglass.cli import main
from wordglass.core.lessons.comparison import MISTAKES
from wordglass.core.lessons.guided import LESSONS
from wordglass.core.tracing import names
from wordglass.core.tracing.narrator import script_of
from wordglass.core.tracing.sentences import SENTENCES
from wordglass.site import sources
from wordglass.site.instrument import Instrumenter
from wordglass.site.loader import TracedCopy

# Between them they meet every kind of refusal, a collision, a repeat, a win and a new game.
GAMES = [
    {"secret": "erase", "keys": "4\r_\r\x7f\x1bspeed\rspeed\r\riihot\r"},
    {"secret": "cynic", "mode": "hard", "keys": "candy\rspeed\r" + "\x7f" * 5 + "cecum\r"},
    {"secret": "cynic", "mode": "strict", "keys": "cecum\rcacao\r"},
    {"secret": "zzzzz", "keys": "zzzzz\rx\r"},
]


def keystrokes(inspector, traced, game):
    """Yield the game's keystrokes, less most of those that only type a letter."""
    inspector.begin(game)
    inspector.add(list(game["keys"]), False)
    for number, key in enumerate(game["keys"]):
        if key not in "abcdefghijklmnopqrstuvwyz" or number == 0:
            yield traced.module("tracing.scene").Keystroke(inspector.playback.run(number))


class TestTheRealCore:
    """These call the readers without their fallback, whose error says what has drifted."""

    def test_has_every_function_that_is_known_by_name(self):
        instrumenter = Instrumenter()
        for path, text in sources.core_sources().items():
            if sources.is_traced(path):
                instrumenter.instrument(text, path)
        defined = {function["name"] for function in instrumenter.functions}
        constants = [value for name, value in vars(names).items() if name.isupper()]
        known = {value for value in constants if isinstance(value, str)} | set(names.WATCHES)
        known -= {names.TYPED, names.SECRET}
        assert known - defined == set(), "Update these in core/tracing/names.py."
        assert set(sources.UNTRACED) - defined == set(), "Update these in site/sources.py."

    def test_has_every_statement_that_has_a_sentence(self, traced):
        for function in traced.functions:
            assert len(script_of(function)) == len(SENTENCES.get(function["name"], ()))

    @pytest.mark.parametrize("game", GAMES, ids=lambda game: game.get("mode", game["secret"]))
    def test_has_every_variable_that_a_sentence_or_a_panel_reads(self, inspector, traced, game):
        scene, narrator = traced.module("tracing.scene"), traced.module("tracing.narrator")
        for keystroke in keystrokes(inspector, traced, game):
            for step in keystroke.outline()["stops"]:
                now = scene.Moment(keystroke.run, step)
                narrator.written_sentence(now)
                panels = {name: read(now) for name, (_, read) in scene.PANELS.items()}
                for watch in names.WATCHES.get(now.function["name"], ()):
                    assert watch in now.variables, "Update this in core/tracing/names.py."
            assert keystroke.summary(panels) == keystroke.scene(step)["says"]

    @pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson["name"])
    def test_has_every_step_that_a_lesson_goes_to(self, inspector, traced, lesson):
        inspector.begin(lesson)
        inspector.add(list(lesson["keys"]), False)
        for number, part in enumerate(lesson["parts"]):
            written = traced.module("lessons.guided").written_part(part, inspector.playback)
            assert inspector.part(lesson["name"], number).items() >= written.items()


def with_locals_renamed(core):
    """Rename each function's variables, `self` too, but not those that are passed by keyword."""
    trees = {path: ast.parse(text) for path, text in core.items()}
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    keywords = {node.arg for node in nodes if isinstance(node, ast.keyword)}
    for function in (node for node in nodes if isinstance(node, ast.FunctionDef)):
        inside = list(ast.walk(function))
        variables = [node for node in inside if isinstance(node, ast.Name)]
        parameters = [node for node in inside if isinstance(node, ast.arg)]
        own = {node.id for node in variables if isinstance(node.ctx, ast.Store)}
        own = (own | {node.arg for node in parameters}) - keywords
        for node in variables:
            node.id += "_2" * (node.id in own)
        for node in parameters:
            node.arg += "_2" * (node.arg in own)
    return core | {path: ast.unparse(trees[path]) for path in core if sources.is_traced(path)}


def with_functions_renamed(core):
    known = (names.FEED, names.PRESS, names.SAY, names.CHECK, names.SLOT_OF, names.SCORE)
    known += (names.ENTER, names.DIFF, names.ONE_PASS, names.FIND_BY_SLOT)
    renamed = {name.split(".")[-1] for name in known}
    fields = {ast.FunctionDef: "name", ast.alias: "name", ast.Name: "id", ast.Attribute: "attr"}
    trees = {path: ast.parse(text) for path, text in core.items()}
    for node in (node for tree in trees.values() for node in ast.walk(tree)):
        field = fields.get(type(node))
        if field and getattr(node, field) in renamed:
            setattr(node, field, getattr(node, field) + "_2")
    return {path: ast.unparse(tree) for path, tree in trees.items()}


def with_lines_moved(core):
    def moved(path, statement, before):
        lines = core[path].split("\n")
        texts = [line.strip() for line in lines]
        source, target = texts.index(statement), texts.index(before)
        lines.insert(target, lines[source])
        del lines[source + (target < source)]
        return {path: "\n".join(lines)}

    marks = moved(
        "core/game/scoring.py", "marks = [ABSENT] * len(guess)", "# First pass: the greens."
    )
    buckets = moved("core/game/dictionary.py", "buckets = table.buckets", "slot = slot_of(word)")
    return core | marks | buckets


@pytest.mark.slow
class TestAChangedCore:
    @pytest.fixture(
        scope="class", params=[with_locals_renamed, with_functions_renamed, with_lines_moved]
    )
    @classmethod
    def traced(cls, request):
        changed = request.param(sources.core_sources())
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(sources, "core_sources", lambda: changed)
            patch.setattr(TracedCopy, "PACKAGE", request.param.__name__)
            copy = TracedCopy()
            patch.setattr("wordglass.cli.commands.trace.TracedCopy", lambda: copy)
            patch.setattr("wordglass.cli.trace_mistake.TracedCopy", lambda: copy)
            yield copy

    def test_is_traced(self, traced, capsys):
        assert main(["trace", "erase", "speed"]) == 0
        text = capsys.readouterr().out
        assert "Not reached" not in text.partition("3. Dictionary")[2]
        assert "move to line 3" in text
        assert main(["trace", "phage", "iihot", "--json"]) == 0
        assert len(json.loads(capsys.readouterr().out)["keystrokes"]) == 6

    def test_is_narrated_plainly(self, inspector, traced):
        *_, enter = keystrokes(inspector, traced, {"secret": "erase", "keys": "speed\r"})
        said = " ".join(enter.scene(step)["says"] for step in range(enter.run.length))
        assert "The test fails in score" in said
        assert "ERASE has no P at all" not in said

    def test_has_a_scene_at_every_stop(self, inspector, traced):
        for game in GAMES:
            for keystroke in keystrokes(inspector, traced, game):
                for step in keystroke.outline()["stops"]:
                    assert keystroke.scene(step)["says"].endswith(".")

    def test_has_its_lessons(self, inspector):
        for lesson in LESSONS:
            inspector.begin(lesson)
            inspector.add(list(lesson["keys"]), False)
            for number in range(len(lesson["parts"])):
                part = inspector.part(lesson["name"], number)
                assert part["text"]
                assert inspector.scene(part["key"], part["step"])["says"]

    def test_parts_from_each_mistake(self, traced, capsys):
        for mistake in MISTAKES:
            assert main(["trace", "--mistake", mistake["name"]]) == 0
            text = capsys.readouterr().out
            assert "\n>" in text
            assert ", but the mistake" in text
