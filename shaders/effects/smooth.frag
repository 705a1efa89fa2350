// This blends colours that were worked out at the vertices.
noperspective in vec4 shade;
out vec4 colour;

void main() {
    colour = shade;
}
