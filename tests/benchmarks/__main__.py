"""`./run bench [NAME...]`: each module here that has a `main` is a benchmark."""

import importlib
import pkgutil
import subprocess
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
    if len(names) != 1:  # a process each, or one's window would lie over the next one's display
        command = [sys.executable, "-m", __package__]
        failed = [name for name in names or known if subprocess.call([*command, name])]
        if failed:
            print(f"\nMissed a target or failed: {', '.join(failed)}")
        return 1 if failed else 0
    module = importlib.import_module(f"tests.benchmarks.{names[0]}")
    print(f"\n== {names[0]}: {module.__doc__.splitlines()[0]}", flush=True)
    module.main()
    if report.missed:
        print(f"\nTargets missed: {'; '.join(report.missed)}")
    return 1 if report.missed else 0


if __name__ == "__main__":
    sys.exit(run(sys.argv[1:]))
