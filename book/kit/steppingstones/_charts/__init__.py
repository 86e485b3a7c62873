"""Charts drawn by matplotlib. `charts` is the public face of this."""
