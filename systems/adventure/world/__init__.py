"""Builds the adventure's world, and answers what is where, how it looks and what people say."""
