"""`./run bench [NAME...]`: each module here that has a `main` is a benchmark."""

import importlib
import pkgutil
import sys
from pathlib import Path

from tests.benchmarks import report

HERE = Path(__file__).parent


def benchmark_names():
    modules = sorted(module.name for module in pkgutil.iter_modules([str(HERE)]))
    return [name for name in modules if "\ndef main(" in (HERE / f"{name}.py").read_text("utf-8")]


def run(names):
    known = benchmark_names()
    names = [name.replace("2048", "twenty48").replace("-", "_") for name in names]
    if unknown := [name for name in names if name not in known]:
        print(f"No benchmark is called {unknown[0]}. Try: {', '.join(known)}", file=sys.stderr)
        return 2
    for name in names or known:
        module = importlib.import_module(f"tests.benchmarks.{name}")
        print(f"\n== {name}: {module.__doc__.splitlines()[0]}", flush=True)
        module.main()
    if report.missed:
        print(f"\nTargets missed: {'; '.join(report.missed)}")
    return 1 if report.missed else 0


if __name__ == "__main__":
    sys.exit(run(sys.argv[1:]))
