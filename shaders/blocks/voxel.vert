// One instance is a rectangle of faces that look alike, or one face that the cut slices.
#ifdef CLIPPED
#include "blocks/cut.glsl"
#else
#include "blocks/face.glsl"
in vec2 corner;
#endif
in vec2 size;
in vec4 shaded_rows;
in float shaded_top_row;
out vec3 shadow_place;
out vec3 surface;  // This holds the place on the face's plane in texels, and then the fog.
flat out ivec4 shaded;  // Each number holds three rows of the sun's mask.
flat out ivec2 seed;  // The second number is one for a grain that runs in streaks.
flat out vec4 dark, span;  // Their fourth numbers are how much cells differ, and how light the mortar is.
flat out vec4 openness, ridges;
flat out vec3 ambient, direct, turf, ridge_light;
flat out vec2 pattern;  // This holds the height at which turf begins, and the depth of seams.

const int GRASS = 1, DIRT = 2, WOOD = 4, LEAF = 5;
const float OVERLAP = 0.0015;

void main() {
    int bits = int(word), material = (bits >> 3) & 7;
    vec3 normal = face_normal();
#ifdef CLIPPED
    vec2 corner = clipped_corner(normal, band_heights());
#endif
    vec2 place = (corner * 0.5 + 0.5) * size;
    // A long edge that meets two short ones would leave pinholes, so rectangles overlap a little.
    vec3 point = face_point(normal, place * 2.0 - 1.0 + corner * (size == vec2(1.0) ? 0.0 : 2.0 * OVERLAP));
    vec3 middle = face_point(normal, vec2(0.0)), right = face_point(normal, vec2(2.0, 0.0)), up = face_point(normal, vec2(0.0, 2.0));
    vec2 first_texel = 8.0 * (vec2(dot(cell, right - middle), dot(cell, up - middle)) + 16.0);
    gl_Position = view * vec4(point, 1.0);
    shadow_place = shadow_lookup(point, normal);
    surface = vec3(first_texel + 8.0 * place - corner * 0.002, fog_at(gl_Position.w));
    shaded = ivec4(shaded_rows) | (ivec4(shaded_rows.yzw, shaded_top_row) & 511) << 18;
    // The four corners' openness becomes the terms of a bilinear sum.
    vec4 open = 1.0 - 0.17 * vec4((ivec4(bits) >> ivec4(6, 8, 10, 12)) & 3);
    openness = vec4(open.x, (open.y - open.x) / 8.0, (open.z - open.x) / 8.0, (open.w - open.z - open.y + open.x) / 64.0);
    // Each ridge's rim begins at this texel. An edge that is no ridge has it out of reach.
    vec4 is_ridge = vec4((ivec4(bits) >> ivec4(14, 15, 16, 17)) & 1);
    ridges = first_texel.xxyy + 8.0 * vec4(0.0, size.x, 0.0, size.y) + vec4(1.0, -1.0, 1.0, -1.0) * mix(vec4(-9.0), vec4(0.9), is_ridge);

    bool indoors = ((bits >> 20) & 1) != 0, sunless = (bits >> 21) != 0;
    ambient = indoors ? indoor_light(normal) : hemisphere(normal);
    direct = sunshine(normal) * (sunless ? 0.0 : indoors ? 0.6 : 1.0);
#ifdef SHADOWED
    vec3 light = vec3(1.0);
#else
    vec3 light = ambient + direct;
#endif
    int body = material == GRASS && normal.y < 1.0 ? DIRT : material;
    // Each terrace of grass has its own shade, so that a step down shows even from above.
    vec3 tint = light * (body == GRASS ? 1.0 + (min(cell.y, 7.0) - 3.0) * vec3(0.075, 0.04, 0.0) : vec3(1.0));
    float cell_share = body == LEAF ? 0.6 : body == GRASS ? 0.3 : 0.2;
    vec3 range = (lights[body].rgb - darks[body].rgb) * tint;
    seed = ivec2(dot(cell, normal) * 241.0 + 4000.0 * float(1 + (bits & 7)), darks[body].w);
    dark = vec4(darks[body].rgb * tint - 0.5 * cell_share * range, cell_share);
    span = vec4(range / 255.0, 1.0 - 0.36 * lights[body].w);
    turf = darks[GRASS].rgb * light;
    ridge_light = vec3(1.0, 0.9, 0.6) * light * (body == LEAF ? 0.22 : 0.55);
    pattern = vec2(material == GRASS && normal.y == 0.0 ? 5.2 : 99.0, body >= WOOD ? 0.0 : indoors ? 1.2 : body == GRASS ? 0.0 : 0.68);
}
