export const VERTEX_SHADER = `#version 300 es
in vec2 position;
in vec3 tint;
uniform mat4 projection;
out vec3 mixedTint;

void main() {
  mixedTint = tint;
  gl_Position = projection * vec4(position, 0.0, 1.0);
}`;

export const FRAGMENT_SHADER = `#version 300 es
precision highp float;
in vec3 mixedTint;
out vec4 color;

void main() {
  color = vec4(mixedTint, 1.0);
}`;
