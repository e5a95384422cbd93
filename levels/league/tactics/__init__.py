"""Tactics' generator, with the rules of a battle and the search that it vets battles by.

All of this package is frozen with the generator: a change to any of it could change which battle a
seed gives. It has no words and no world. The systems, previews and hints call these same rules.
"""
