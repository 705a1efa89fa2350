"""What is drawn over the world: the panel, the hotbar, the message, the touch buttons and the crosshair."""
