"""Minefields: generated ones, and other people's."""
