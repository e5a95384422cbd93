"""What screens are built from: the base class, dialogs, pages, notices and help."""
