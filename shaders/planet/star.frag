in vec2 local;
flat in vec3 light;
#ifdef BEHIND_HUD
noperspective in vec2 hud_place;
uniform sampler2D hud;
#endif
out vec4 colour;

void main() {
    float near = max(1.0 - length(local), 0.0);
    colour = vec4(light * near * near * 1.7, 0.0);
#ifdef BEHIND_HUD
    colour *= 1.0 - texture(hud, hud_place).a;
#endif
}
