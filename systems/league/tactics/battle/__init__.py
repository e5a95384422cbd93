"""The systems that play a battle. `../rules.py` lists them in order."""
