"""What the site's build strips, and what it must leave."""

import ast

from harness.processes import ROOT
from wordglass.site.slim import slim, slim_script, slim_style


def test_python_loses_its_spacing_but_its_strings_do_not():
    source = r"""
def joined(a: int, b=-1):
    if a <= b - -1:
        return {"x = 1, y": 'it\'s "a", b', "\\": ", "}
    return f"{', '.join(a)} = {b}"
"""
    slimmed = slim(source)
    assert slimmed.startswith("def joined(a,b=-1):\n if a<=b--1:\n  return {'x = 1, y':")
    assert ast.dump(ast.parse(slimmed)) == ast.dump(ast.parse(source.replace(": int", "")))


def test_the_real_core_means_the_same_when_tightened(monkeypatch):
    sources = [it.read_text() for it in (ROOT / "wordglass").rglob("*.py")]
    tight = [ast.dump(ast.parse(slim(it))) for it in sources]
    monkeypatch.setattr("wordglass.site.slim._tightened", lambda line: line)
    assert tight == [ast.dump(ast.parse(slim(it))) for it in sources]


def test_a_script_loses_its_comments_and_indentation():
    source = b"""// Above.

/**
 * @param {string} a
 */
function f(a) {
  const b = /** @type {URL} */ (new URL("http://a/b")); // Beside.
  return a / b;
}
"""
    left = b'function f(a) {\nconst b = (new URL("http://a/b"));\nreturn a / b;\n}\n'
    assert slim_script(source) == left


def test_a_style_keeps_the_spaces_that_mean_something():
    source = b"a :is(b, c) {\n  /* Why. */\n  top: calc(1px + 2em);\n}\n"
    assert slim_style(source) == b"a :is(b,c){top:calc(1px + 2em);}"
