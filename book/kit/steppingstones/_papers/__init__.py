"""`steppingstones paper`: exam papers from the drills, and their key."""
