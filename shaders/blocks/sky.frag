in vec4 shade;  // With `noperspective`, llvmpipe would take its slow way.
out vec4 colour;

void main() {
    colour = shade;
}
