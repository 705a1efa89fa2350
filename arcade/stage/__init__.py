"""What a scene and a game are, and how scenes follow each other."""
