// The avatar as its shadow needs it. All but the feet is cast down to y = 0.
uniform vec4 figure[14];
const int BOUNDS = 0, FEET = 1;
const int RODS = 2;  // Each of the six rods has its start, and the way to its end.
const int GIRTHS = 8;  // Each has one over its length squared, and its radius.
