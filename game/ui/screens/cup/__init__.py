"""A cup's rounds and totals."""
