// The avatar is six rods here. The further their shadow falls, the softer it is.
// The rods arrive as flat inputs, which a CPU rasteriser reads far faster than uniforms.
in vec3 shadow_place, in_sunlight;
in vec4 from_feet;
flat in vec4 rod0, rod1, rod2, rod3, rod4, rod5;
flat in vec4 girths;
uniform sampler2DShadow shadows;
out vec4 colour;

// Returns the square of the distance to a rod, which is a start and the way to an end.
float squared_distance(vec4 rod) {
    vec2 from_start = in_sunlight.xy - rod.xy;
    vec2 away = from_start - rod.zw * clamp(dot(from_start, rod.zw) / (dot(rod.zw, rod.zw) + 1e-6), 0.0, 1.0);
    return dot(away, away);
}

float outside_pair(vec4 one, vec4 other, float radius) { return sqrt(min(squared_distance(one), squared_distance(other))) - radius; }

void main() {
    float outside = min(outside_pair(rod0, rod1, girths.x), min(outside_pair(rod2, rod3, girths.y), outside_pair(rod4, rod5, girths.z)));
    float softness = 0.03 + 0.025 * clamp(in_sunlight.z, 0.0, 4.0);
    float hidden = ramp(softness, -softness, outside) * ramp(-0.1, 0.1, in_sunlight.z) * texture(shadows, shadow_place) * girths.w;
    float contact = 0.32 * ramp(0.62, 0.15, length(from_feet.xyz));
    colour = vec4(vec3(0.0, 0.02, 0.07) * hidden, 1.0 - (1.0 - 1.06 * hidden) * (1.0 - contact));
    if (from_feet.w < 0.0) colour = vec4(0.0);
}
