// This colours faces that were lit at their vertices.
flat in vec4 shade;
out vec4 colour;

void main() {
    colour = shade;
}
