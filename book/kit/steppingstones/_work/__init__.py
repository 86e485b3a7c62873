"""Keep the work that a reader makes in an explorer: in the page, or in a file."""
