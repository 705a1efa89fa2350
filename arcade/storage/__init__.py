"""The only room that touches the player's files."""
