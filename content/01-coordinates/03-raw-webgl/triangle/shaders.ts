// #region vertex
export const VERTEX_SHADER = `#version 300 es
in vec2 position;
uniform mat4 projection;

void main() {
  gl_Position = projection * vec4(position, 0.0, 1.0);
}`;
// #endregion

// #region fragment
export const FRAGMENT_SHADER = `#version 300 es
precision highp float;
out vec4 color;

void main() {
  color = vec4(1.0, 1.0, 1.0, 1.0);
}`;
// #endregion
