uniform mat4 view;
uniform float seconds;
in vec3 position;
in vec3 normal;
in float angle;
flat out vec4 shade;

void main() {
    float around = angle + seconds * 0.3;
    vec3 place = position * 0.19 + vec3(cos(around), 0.0, sin(around));
    vec3 hue = 0.6 + 0.4 * cos(angle + vec3(0.0, 2.1, 4.2));
    shade = vec4(hue * (0.65 + 0.45 * dot(normal, vec3(0.4, 0.8, 0.45))), 1.0);
    gl_Position = view * vec4(place, 1.0);
}
