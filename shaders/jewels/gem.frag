noperspective in vec4 uv;
flat in vec3 state;  // Blend, flash, dim.
uniform sampler2D sheet;
out vec4 colour;

void main() {
    vec4 gem = mix(texture(sheet, uv.xy), texture(sheet, uv.zw), state.x);
    vec3 dull = mix(vec3(dot(gem.rgb, vec3(0.34, 0.42, 0.24))), gem.rgb, 0.25) * 0.55;
    // A little flash makes the colours blaze. Only a lot turns them white.
    vec3 blazing = min(mix(gem.rgb, dull, state.z) * (1.0 + 2.2 * state.y), gem.a);
    colour = vec4(mix(blazing, vec3(1.0, 0.97, 0.86) * gem.a, state.y * state.y), gem.a);
}
