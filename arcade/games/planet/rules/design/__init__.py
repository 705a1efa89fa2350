"""What a design is made of: faces, things and styles. None of it changes the income."""
