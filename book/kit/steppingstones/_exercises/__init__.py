"""The judges, and what runs them. `exercises` is the public face of this."""
