"""All rules: the world, the contract, shared systems and a package for each game."""
