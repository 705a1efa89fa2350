uniform float opacity;
out vec4 colour;

void main() {
    colour = vec4(0.72, 0.88, 1.0, 1.0) * 0.3 * opacity;
}
