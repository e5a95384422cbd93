"""The tables of `scores.sqlite`, as the steps that make each format from the one before."""

from game.codes.cup_codes import find_cup_code
from game.dailies import date_of_seed

MIGRATIONS = (
    """
    CREATE TABLE IF NOT EXISTS scores (
        run TEXT PRIMARY KEY, game TEXT NOT NULL, options TEXT NOT NULL, status TEXT NOT NULL,
        score INTEGER NOT NULL, ms INTEGER NOT NULL, moves INTEGER NOT NULL, date TEXT NOT NULL,
        name TEXT NOT NULL, code TEXT, undos INTEGER NOT NULL, hints INTEGER NOT NULL,
        summary TEXT NOT NULL, facts TEXT NOT NULL, world TEXT NOT NULL, repeat INTEGER NOT NULL,
        challenge TEXT
    );
    CREATE TABLE IF NOT EXISTS first_sights (
        game TEXT NOT NULL, world TEXT NOT NULL, run TEXT NOT NULL, date TEXT NOT NULL,
        PRIMARY KEY (game, world)
    )
    """,
    """
    ALTER TABLE scores ADD cause TEXT NOT NULL DEFAULT '';
    ALTER TABLE scores ADD deleted INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE scores ADD judged INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX scores_by_world ON scores (game, world, deleted, run);
    CREATE TABLE achievements (
        game TEXT NOT NULL, id TEXT NOT NULL, date TEXT NOT NULL, PRIMARY KEY (game, id)
    );
    CREATE TABLE cup_rounds (
        cup TEXT NOT NULL, number INTEGER NOT NULL, run TEXT NOT NULL, date TEXT NOT NULL,
        points INTEGER NOT NULL, status TEXT NOT NULL, result TEXT NOT NULL,
        assisted INTEGER NOT NULL, repeat INTEGER NOT NULL, challenge TEXT,
        PRIMARY KEY (cup, number)
    );
    CREATE TABLE shared_runs (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, world TEXT NOT NULL, day TEXT NOT NULL,
        name TEXT NOT NULL, status TEXT NOT NULL, score INTEGER NOT NULL, ms INTEGER NOT NULL,
        moves INTEGER NOT NULL, assisted INTEGER NOT NULL, repeat INTEGER NOT NULL,
        standing REAL NOT NULL, result TEXT NOT NULL, cup TEXT NOT NULL, points INTEGER NOT NULL,
        own INTEGER NOT NULL, removed INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE shared_details (
        id TEXT PRIMARY KEY, code TEXT NOT NULL, words TEXT NOT NULL, challenge TEXT NOT NULL
    );
    CREATE TABLE pasted_codes (
        digest TEXT PRIMARY KEY, version TEXT NOT NULL, problem TEXT NOT NULL
    )
    """,
    # Format 2 filed a daily that came early under the day on which it came, and gave up on chats
    # that are now read.
    """
    UPDATE shared_runs SET day = coalesce(day_of_daily(world, cup), day);
    DELETE FROM pasted_codes WHERE problem != ''
    """,
    # A cup's round gets its number, which in the first generator's cups follows from its game.
    """
    ALTER TABLE shared_runs ADD number INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE shared_runs ADD practice INTEGER NOT NULL DEFAULT 0;
    UPDATE shared_runs SET number = CASE game
        WHEN '2048' THEN 0 WHEN 'chase' THEN 0 WHEN 'memory' THEN 1 WHEN 'mines' THEN 2
        WHEN 'gems' THEN 3 ELSE 4
    END WHERE cup != '';
    CREATE INDEX shared_runs_by_cup ON shared_runs (cup)
    """,
)


def day_of_daily(world: str, cup: str) -> str | None:
    """For the migration to format 3: the date of a daily cup, or of a world with no options set."""
    seed = world.partition(" ")[0]
    if found := find_cup_code(cup):
        date = date_of_seed(found[0])
    else:
        date = date_of_seed(int(seed)) if seed.isdigit() and "," not in world else None
    return str(date) if date else None
