// A four-pointed glint. It adds light, so its alpha is zero.
in vec2 local;
flat in vec4 glow;
out vec4 colour;

void main() {
    vec2 away = abs(local);
    float halo = max(1.0 - length(local), 0.0);
    float rays = max(1.0 - 22.0 * away.x * away.y - 2.5 * min(away.x, away.y), 0.0) * halo;
    float core = halo * halo * halo;
    colour = vec4((glow.rgb * (1.5 * rays + 0.9 * core) + 0.6 * rays * rays * rays) * glow.a, 0.0);
}
