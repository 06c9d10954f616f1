// Four vertices fill the viewport. gl_VertexID counts them from 0 to 3.
// ko: 정점 넷이 뷰포트를 채웁니다. gl_VertexID는 0부터 3까지의 정점 번호입니다.
export const VERTEX_SHADER = `#version 300 es
out vec2 texCoord;

void main() {
  vec2 corner = vec2(gl_VertexID % 2, gl_VertexID / 2);
  texCoord = vec2(corner.x, 1.0 - corner.y);
  gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}`;

// texture() reads the bound texture, whose sides run from 0 to 1.
// ko: texture()는 바인딩된 텍스처를 읽습니다. 좌표는 0부터 1까지입니다.
export const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D picture;
in vec2 texCoord;
out vec4 color;

void main() {
  color = texture(picture, texCoord);
}`;
