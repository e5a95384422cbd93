"""What each move does to the adventure's world."""
