#ifdef CLIPPED
#include "blocks/cut.glsl"
#else
#include "blocks/face.glsl"
in vec2 corner;
#endif
out vec3 shadow_place;
out vec3 surface;  // This holds the place on the face in texels, and then the fog.
flat out vec4 openness, ridges, dark, span;
flat out vec3 ambient, direct, turf;
flat out vec4 pattern;  // This holds a seed, the height at which turf begins, the shine of ridges and the depth of seams.

const int GRASS = 1, DIRT = 2, WOOD = 4, LEAF = 5;

void main() {
    int bits = int(word), material = (bits >> 3) & 7;
    vec3 normal = face_normal();
#ifdef CLIPPED
    vec2 corner = clipped_corner(normal, band_heights());
#endif
    vec3 point = face_point(normal, corner);
    bool indoors = ((bits >> 20) & 1) != 0, sunless = (bits >> 21) != 0;
    gl_Position = view * vec4(point, 1.0);
    shadow_place = shadow_lookup(point, normal);
    surface = vec3(corner * 3.999 + 4.0, fog_at(gl_Position.w));
    // The four corners' openness becomes the terms of a bilinear sum.
    vec4 open = 1.0 - 0.17 * vec4((ivec4(bits) >> ivec4(6, 8, 10, 12)) & 3);
    openness = vec4(open.x, (open.y - open.x) / 8.0, (open.z - open.x) / 8.0, (open.w - open.z - open.y + open.x) / 64.0);
    // Each ridge's rim begins at this texel. An edge that is no ridge has it out of reach.
    vec4 is_ridge = vec4((ivec4(bits) >> ivec4(14, 15, 16, 17)) & 1);
    ridges = mix(vec4(-9.0, 17.0, -9.0, 17.0), vec4(0.9, 7.1, 0.9, 7.1), is_ridge);

    bool turfed = material == GRASS && normal.y == 0.0;
    int body = material == GRASS && normal.y < 1.0 ? DIRT : material;
    float seed = fract(dot(cell, vec3(0.7548, 0.3119, 0.5698)) + 0.137 * float(bits & 7));
    vec3 tint = vec3(1.0 + (seed - 0.5) * (body == LEAF ? 0.24 : 0.06));
    // Each terrace of grass has its own shade, so that a step down shows even from above.
    if (body == GRASS) tint *= 1.0 + (min(cell.y, 7.0) - 3.0) * vec3(0.075, 0.04, 0.0);
    ambient = indoors ? indoor_light(normal) : hemisphere(normal);
    direct = sunshine(normal) * (sunless ? 0.0 : indoors ? 0.6 : 1.0);
#ifndef DETAILED
#ifndef SHADOWED
    tint *= ambient + direct;
#endif
#endif
    dark = vec4(darks[body].rgb * tint, darks[body].w);
    span = vec4(lights[body].rgb * tint - dark.rgb, 0.36 * lights[body].w);
    turf = darks[GRASS].rgb;
    pattern = vec4(seed * 37.0, turfed ? 5.2 : 99.0, body == LEAF ? 0.06 : 0.15, body >= WOOD ? 0.0 : indoors ? 0.3 : body == GRASS ? 0.0 : 0.17);
}
