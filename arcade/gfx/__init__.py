"""The only room that touches GL. Colours that leave a shader are premultiplied by their alpha."""
