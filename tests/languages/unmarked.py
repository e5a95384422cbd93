"""Finds English in the source that is not marked for translation. Run it with paths, for a list."""

import ast
import re
import sys
from pathlib import Path

from components.league import ANGELS
from systems.league.names import ABILITY_NAMES
from tests.playing import PROJECT

# No player reads these in the window, or they are English by design.
ENGLISH_ONLY = (
    *("game/cli/", "game/packaging/", "game/processes/crashes.py", "game/ui/platform/launch.py"),
    "game/ui/drawing/other_scripts.py",
    *(f"game/club/server/{name}.py" for name in ("api", "guards", "players", "serving", "store")),
    *("levels/adventure/", "game/story_files/"),
    *(f"systems/adventure/{name}.py" for name in ("endings", "hints", "scene")),
    *(f"systems/adventure/{name}/" for name in ("actions", "language", "parser", "world")),
    *("systems/hedge/narrator.py", "systems/league/narrator.py", "systems/league/magician.py"),
    *("systems/league/tactics/narrator.py", "systems/league/tactics/orders.py"),
)
LEAGUE_KEYS = {*ANGELS, *map(str.title, ABILITY_NAMES)}  # which hashes cover
KEYS_AND_NAMES = {"Enter", "Esc", "Ctrl", "Cmd", "Seedcade"}
MARKS = ("tr", "tr_as", "tr_count")
NOT_FOR_PLAYERS = ("compile", "Meta", "TypeVar", "ParamSpec", "TypeError", "ValueError", "Style")
NOT_FOR_PLAYERS += ("pgettext",)
_PROSE = re.compile(
    r"(?:^|[.:] )[A-Z][a-z]+(?:$|[ ,.!?:'])|\b[a-z']{2,}(?:,? [a-z']+){2}|{}%? [a-z]{2}"
)
_MACHINE = re.compile(r"^\s*<|=\"|\b(?:SELECT|UPDATE|INSERT|CREATE|DELETE|WHERE|AND)\b")


def unmarked_in(file):
    """Each line and string that looks like words. `# English` on its line says that it is meant."""
    source = file.read_text("utf-8")
    lines, found = source.split("\n"), []

    def visit(node):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            return
        if (
            isinstance(node, ast.Assert | ast.arg)
            or "# English" in lines[getattr(node, "lineno", 1) - 1]
        ):
            return
        if isinstance(node, ast.Call):
            name = getattr(node.func, "id", getattr(node.func, "attr", ""))
            if name in NOT_FOR_PLAYERS:
                return
            if name == "Zone" and node.args:  # whose first argument is an id
                for child in (*node.args[1:], *node.keywords):
                    visit(child)
                return
            if name in MARKS:
                templates = node.args[: 1 if name == "tr" else 2]
                if not all(isinstance(each, ast.Constant) for each in templates):
                    found.append((node.lineno, "a template that is not a literal"))
                for child in (*node.args[len(templates) :], *node.keywords):
                    visit(child)
                return
        text = node.value if isinstance(node, ast.Constant) else None
        if isinstance(node, ast.JoinedStr):
            text = "".join(v.value if isinstance(v, ast.Constant) else "{}" for v in node.values)
            if any(getattr(getattr(n, "func", None), "id", "") in MARKS for n in ast.walk(node)):
                found.append((node.lineno, "an f-string round marked words"))
        if isinstance(text, str):
            if (
                _PROSE.search(text)
                and not _MACHINE.search(text)
                and text not in LEAGUE_KEYS | KEYS_AND_NAMES
            ):
                found.append((node.lineno, text))
            return
        for field, value in ast.iter_fields(node):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST) and field not in ("returns", "annotation"):
                    visit(child)

    visit(ast.parse(source))
    return found


def unmarked(paths=("components", "levels", "systems", "game")):
    files = [
        f for p in map(PROJECT.joinpath, paths) for f in ([p] if p.is_file() else p.rglob("*.py"))
    ]
    names = sorted(Path(file).relative_to(PROJECT).as_posix() for file in files)
    return [
        f"{name}:{line}: {text[:70]!r}"
        for name in names
        if not name.startswith(ENGLISH_ONLY)
        for line, text in unmarked_in(PROJECT / name)
    ]


if __name__ == "__main__":
    print(*(unmarked(sys.argv[1:]) if sys.argv[1:] else unmarked()), sep="\n")
