// Distances are negative inside a shape.

float rounded_box(vec2 point, vec2 half_size, float radius) {
    vec2 past = abs(point) - half_size + radius;
    return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
}

vec4 premultiplied(vec4 colour) {
    return vec4(colour.rgb * colour.a, colour.a);
}
