noperspective in vec2 place;
flat in vec3 tint;
flat in vec2 ring;  // The square of its radius, and how fast it fades away from that.
out vec4 colour;

void main() {
    colour = vec4(tint * max(1.0 - abs(dot(place, place) - ring.x) * ring.y, 0.0), 0.0);
}
