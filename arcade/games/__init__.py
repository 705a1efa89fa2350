"""One folder for each game. No game imports another."""
