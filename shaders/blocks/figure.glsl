// The avatar as its shadow needs it. All but the feet is cast down to y = 0.
uniform vec4 figure[14];
const int BOUNDS = 0, FEET = 1;
const int RODS = 2;  // Six: the start, and the way to the end.
const int GIRTHS = 8;  // Six: one over the length squared, and the radius.
