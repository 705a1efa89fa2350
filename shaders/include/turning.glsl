const float TAU = 6.2831853;

vec2 turned(vec2 point, float angle) {
    float c = cos(angle), s = sin(angle);
    return vec2(c * point.x - s * point.y, s * point.x + c * point.y);
}

vec3 turned(vec3 point, vec3 axis, float angle) {
    return mix(axis * dot(axis, point), point, cos(angle)) + cross(axis, point) * sin(angle);
}
