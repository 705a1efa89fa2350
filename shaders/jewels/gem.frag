noperspective in vec4 uv;
flat in vec4 state;  // It holds the blend, the flash, the dimming and the reddening.
uniform sampler2D sheet;
out vec4 colour;

void main() {
    vec4 gem = texture(sheet, uv.xy);
#ifdef BLENDED
    gem = mix(gem, texture(sheet, uv.zw), state.x);
#endif
    vec3 dull = mix(vec3(dot(gem.rgb, vec3(0.34, 0.42, 0.24))), gem.rgb, 0.25) * 0.7;
    gem.rgb = mix(gem.rgb, vec3(0.5, 0.0, 0.0) * gem.a + dull.g * vec3(1.3, 0.35, 0.3), state.w * 0.86);
    // A little flash makes the colours blaze. Only a lot turns them white.
    vec3 blazing = min(mix(gem.rgb, dull, state.z) * (1.0 + 2.2 * state.y), gem.a);
    colour = vec4(mix(blazing, vec3(1.0, 0.97, 0.86) * gem.a, state.y * state.y), gem.a);
}
