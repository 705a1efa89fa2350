// This shows a faceted mesh without perspective, under a warm light from the upper left and a cool one from the right.
in vec3 position, normal;
in vec4 paint;
uniform mat3 view;
uniform vec3 centre, scale;
flat out vec4 shade;

void main() {
    vec3 facing = view * normal;
    vec3 light = vec3(0.42, 0.43, 0.50)
               + vec3(0.78, 0.72, 0.60) * max(dot(facing, normalize(vec3(-0.45, 0.75, 0.5))), 0.0)
               + vec3(0.10, 0.14, 0.22) * max(facing.x, 0.0);
    shade = vec4(paint.rgb * light, 1.0);
    gl_Position = vec4((view * position - centre) * scale, 1.0);
}
