import subprocess
import sys

from tests.playing import PROJECT


def test_workers_do_not_run_a_script_that_has_no_main_guard_again(tmp_path):
    script = tmp_path / "bot.py"
    script.write_text(
        f"import sys; sys.path.insert(0, {str(PROJECT)!r})\n"
        "from game.processes.workers import WorkerPool\n"
        "print('begun', flush=True)\n"
        "with WorkerPool() as pool: print(*pool.map(abs, [-1, -2]))\n"
    )
    printed = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    assert (printed.stdout, printed.stderr) == ("begun\n1 2\n", "")
