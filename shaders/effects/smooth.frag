// For colours that were worked out at the vertices, and blend between them.
noperspective in vec4 shade;
out vec4 colour;

void main() {
    colour = shade;
}
