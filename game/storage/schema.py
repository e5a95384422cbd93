"""The tables of `scores.sqlite`, as the steps that make each format from the one before."""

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
)
