// Signed distances, negative inside.

float rounded_box(vec2 point, vec2 half_size, float radius) {
    vec2 past = abs(point) - half_size + radius;
    return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
}

float segment(vec2 point, vec2 start, vec2 end) {
    vec2 along = end - start, from_start = point - start;
    return length(from_start - along * clamp(dot(from_start, along) / (dot(along, along) + 1e-6), 0.0, 1.0));
}

vec4 premultiplied(vec4 colour) {
    return vec4(colour.rgb * colour.a, colour.a);
}
