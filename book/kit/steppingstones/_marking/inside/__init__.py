"""Finds and judges one student's answers, inside the marker's sandbox."""
