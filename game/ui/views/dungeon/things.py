"""Each piece of a scene, by its name: its sprite, its title and what it does."""

from game.ui.topics import topics_of

THINGS = topics_of("dungeon")
