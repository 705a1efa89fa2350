"""Planet Evolution: a relaxing, endless idle clicker."""
