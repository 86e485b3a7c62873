"""`steppingstones mark`: from a class's submissions to marks and feedback."""
