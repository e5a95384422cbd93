"""A cup: five short rounds from different games, made from one seed and scored on one scale."""
