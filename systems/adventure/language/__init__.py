"""The adventure's English: splitting text into words, the verbs, and the wording of messages."""
