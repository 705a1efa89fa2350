// The avatar is six rods here. The further their shadow falls, the softer it is.
#include "blocks/daylight.glsl"
#include "blocks/figure.glsl"

in vec3 shadow_place, in_sunlight, from_feet;
flat in float sun_share;
uniform sampler2DShadow shadows;
out vec4 colour;

void main() {
    float outside = 9.0;
    for (int n = 0; n < 6; n++) {
        vec4 rod = figure[RODS + n], girth = figure[GIRTHS + n];
        vec2 from_start = in_sunlight.xy - rod.xy;
        float along = clamp(dot(from_start, rod.zw) * girth.x, 0.0, 1.0);
        outside = min(outside, length(from_start - rod.zw * along) - girth.y);
    }
    float softness = 0.03 + 0.025 * clamp(in_sunlight.z, 0.0, 4.0);
    float hidden = ramp(softness, -softness, outside) * ramp(-0.1, 0.1, in_sunlight.z) * texture(shadows, shadow_place) * sun_share;
    float contact = 0.32 * ramp(0.62, 0.15, length(from_feet));
    colour = vec4(vec3(0.0, 0.02, 0.07) * hidden, 1.0 - (1.0 - 1.06 * hidden) * (1.0 - contact));
    if (past_cut(figure[FEET].xyz + from_feet * vec3(1.0, 2.5, 1.0)) < 0.0) colour = vec4(0.0);
}
