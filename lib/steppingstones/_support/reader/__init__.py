"""The word-list reader.

Its errors read like "is empty.", because the caller puts the file's name before them.
"""
