"""What is kept in the data folder of the player."""
