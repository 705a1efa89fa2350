// A shadow map keeps depth alone, so this writes no colour.
void main() {}
