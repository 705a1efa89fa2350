// The avatar shows as a pale shape where blocks hide it.
out vec4 colour;

void main() {
    colour = vec4(0.72, 0.88, 1.0, 1.0) * 0.3;
}
