in vec2 corner;
uniform mat4 unview;
out vec3 sight;

void main() {
    gl_Position = vec4(corner, 1.0, 1.0);
    sight = (unview * gl_Position).xyz;
}
