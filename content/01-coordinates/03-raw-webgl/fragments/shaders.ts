export const VERTEX_SHADER = `#version 300 es
in vec2 position;
uniform mat4 projection;
out vec2 place;

void main() {
  place = position;
  gl_Position = projection * vec4(position, 0.0, 1.0);
}`;

export const FRAGMENT_SHADER = `#version 300 es
precision highp float;
in vec2 place;
out vec4 color;

void main() {
  float red = place.x / 480.0;
  float green = place.y / 800.0;
  color = vec4(red, green, 0.7, 1.0);
}`;
