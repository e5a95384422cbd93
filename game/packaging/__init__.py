"""The packaged executable and its archive."""
