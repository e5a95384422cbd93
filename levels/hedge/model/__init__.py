"""A model of Hedge's rules on plain values, and the builder that vets gardens with it.

Forecasts and hints use it too. Play runs through `systems/hedge/` instead, and
`tests/hedge/test_model.py` holds the two equal.
"""
