"""From the state to widgets. Each piece is cached by the little that it shows."""
