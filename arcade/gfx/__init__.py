"""The only package that calls GL. Colours that leave a shader are premultiplied by their alpha."""
