"""One explorer a file, and their shared parts. `explorers` is the public face."""
