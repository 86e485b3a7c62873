"""A teacher's course: its file, and its edition of the book."""
