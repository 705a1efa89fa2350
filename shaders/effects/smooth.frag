// For colours that were worked out at the vertices, and blend between them.
in vec4 shade;
out vec4 colour;

void main() {
    colour = shade;
}
