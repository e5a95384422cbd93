"""A model of a battle's rules on plain values, and the search that vets battles with it.

Hints and previews search it too. Play runs through `systems/league/tactics/battle/` instead, and
`tests/league/test_tactics_model.py` holds the two equal.
"""
