"""Every released name that has moved, and where it is now. Add to it, and never take from it."""

MOVED = {
    # Whole modules.
    **{
        f"levels.dungeon.{name}": f"levels.dungeon.generator1.{name}"
        for name in ("caves", "crypt", "furnishing", "halls", "links", "recipes", "set_pieces")
    },
    "levels.dungeon.generator": "levels.dungeon.generator1.generate",
    "levels.dungeon.evasion": "systems.dungeon.evasion",
    "levels.dungeon.haunting": "systems.dungeon.haunting",
    "levels.text": "levels.text_files",
    "game.ui.animator": "game.ui.playing.animator",
    "game.ui.board_frame": "game.ui.playing.board_frame",
    "game.ui.controls": "game.ui.widgets.controls",
    "game.ui.drawing.chores": "game.ui.drawing.idle_tasks",
    "game.ui.easing": "game.ui.drawing.easing",
    "game.ui.exports": "game.ui.playing.exports",
    "game.ui.floats": "game.ui.widgets.floats",
    "game.ui.gamepad": "game.ui.input.gamepad",
    "game.ui.host": "game.ui.playing.host",
    "game.ui.inbox": "game.ui.playing.opening",
    "game.ui.keeper": "game.ui.playing.autosave",
    "game.ui.keymap": "game.ui.input.keymap",
    "game.ui.launch": "game.ui.platform.launch",
    "game.ui.live_game": "game.ui.playing.live_game",
    "game.ui.mouse": "game.ui.screens.mouse",
    "game.ui.race": "game.ui.playing.race",
    "game.ui.rehearsal": "game.ui.prerender",
    "game.ui.screen": "game.ui.screens.screen",
    "game.ui.sounds": "game.ui.platform.sounds",
    "game.ui.text_field": "game.ui.widgets.text_field",
    "game.ui.toasts": "game.ui.widgets.toasts",
    "game.ui.topics": "game.ui.widgets.topics",
    "game.ui.transport": "game.ui.playing.transport",
    "game.ui.unused_modules": "game.ui.platform.library_options",
    "game.ui.view": "game.ui.playing.view",
    # Single names, as `module:name`.
    "levels.text:brief": "components.faults:brief",
    "levels.text:counted": "components.plurals:counted",
    "levels.text:quoted": "components.faults:quoted",
    "levels.dungeon.generator:CHECK_BUDGET": "levels.dungeon.generator1.vetting:CHECK_BUDGET",
    "levels.dungeon.haunting:new_ghost": "levels.dungeon.generator1.ghosts:new_ghost",
    **{
        f"systems.gems.puzzle:{name}": f"systems.gems.quest:{name}"
        for name in ("in_words", "quest_of", "still_wanted")
    },
    "game.history:Base": "game.history.positions:Base",
    "game.history:CHECKPOINT_EVERY": "game.history.checkpoints:CHECKPOINT_EVERY",
    "game.history:Entry": "game.history.positions:Entry",
    "game.history:History": "game.history.history:History",
    "game.storage.scores:FORMAT": "game.storage.database:FORMAT",
    "game.storage.scores:LONGEST_NAME": "game.names:LONGEST_NAME",
    "game.results:clock_text": "components.durations:clock_text",
    "game.ui.drawing.chores:Chore": "game.ui.drawing.idle_tasks:IdleTask",
    "game.ui.drawing.chores:Chores": "game.ui.drawing.idle_tasks:IdleTasks",
    "game.ui.input:Key": "game.ui.input.events:Key",
    "game.ui.input:Pointer": "game.ui.input.events:Pointer",
    "game.ui.input:PointerKind": "game.ui.input.events:PointerKind",
    "game.ui.keeper:Keeper": "game.ui.playing.autosave:Autosave",
    "game.ui.mouse:NOWHERE": "game.ui.input.events:NOWHERE",
    "game.ui.race:RIVAL_NOTE": "game.ranking.race:RIVAL_NOTE",
    "game.ui.race:Race": "game.ui.playing.race:RaceOnScreen",
    "game.ui.race:against": "game.ranking.race:against",
    "game.ui.rehearsal:rehearse_menu": "game.ui.prerender:prerender_menu",
    "game.ui.rehearsal:rehearse_rooms": "game.ui.prerender:prerender_rooms",
    "game.ui.still:MOST_POSITIONS": "game.ui.studio:MOST_POSITIONS",
    "game.ui.unused_modules:leave_out_unused_modules": (
        "game.ui.platform.library_options:set_library_options"
    ),
    "game.ui.views:view_class": "game.ui.playing.view:view_class",
    **{
        f"game.ui.widgets:{name}": f"game.ui.widgets.panels:{name}"
        for name in (
            *("TOP_BAR", "count_badge", "figure", "focus_ring", "keycap", "keycap_width"),
            *("meter", "panel", "sky", "top_bar"),
        )
    },
    # Renamed members, as `module:Class.member` under the class's present name.
    "game.start:Start.world": "world_key",
    "game.ui.drawing.canvas:Canvas.chores": "idle_tasks",
    "game.ui.drawing.canvas:Canvas.foresee": "preload",
    "game.ui.playing.live_game:LiveGame.keeper": "autosave",
}
