// The avatar turns see-through around the crosshair, and stays firm further from it.
in vec3 shadow_place;
in vec2 off_aim;
flat in vec3 ambient, direct;
uniform sampler2DShadow shadows;
uniform float opacity, fade;
out vec4 colour;

void main() {
    float firm = 1.0 - fade * mix(0.72, 0.2, ramp(0.25, 0.8, length(off_aim)));
    colour = vec4(min(ambient + direct * texture(shadows, shadow_place), 1.0), 1.0) * opacity * firm;
}
