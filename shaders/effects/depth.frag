// For shadow maps, which keep depth alone.
void main() {}
