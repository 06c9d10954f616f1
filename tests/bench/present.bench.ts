import { comparePictures } from '../../lib/checks/pictures';
import { button } from '../browser/sandbox';
import { openLink } from '../browser/takeaway';
import { summary, withSite } from './compare';

const [WIDTH, HEIGHT] = [1920, 1080];
const ROUNDS = 3;
const SAMPLE_MS = 1500;
const SETTLE_MS = 300;

/** Both sides draw these: 300 squares of 60 pixels that drift across the picture. */
const squares = (speed) => `
function eachSquare(seconds, draw) {
  for (let i = 0; i < 300; i++) {
    const x = Math.round(i * 97 + seconds * ${speed} * (1 + (i % 7))) % ${WIDTH};
    draw(x, (i * 53) % ${HEIGHT}, (i % 3) / 2, (i % 5) / 4, 1);
  }
}`;

const scene = (speed) => `import { gl, loop, surface } from 'engine';
${squares(speed)}
surface.setSize(${WIDTH}, ${HEIGHT});
gl.ortho(0, ${WIDTH}, 0, ${HEIGHT}, -1, 1);
export function update() {}
export function draw() {
  gl.clear();
  eachSquare(loop.time, (x, y, r, g, b) => { gl.color(r, g, b); gl.drawRect(x, y, 60, 60); });
}`;

/** Hand-written WebGL2 on a canvas of the page, shown as large as the playground shows its own. */
const plainPage = (speed, { width, height }) => `<!doctype html>
<canvas width="${WIDTH}" height="${HEIGHT}" style="width: ${width}px; height: ${height}px"></canvas>
<script>
${squares(speed)}
const gl = document.querySelector('canvas').getContext('webgl2', { alpha: false, antialias: false });
const program = gl.createProgram();
for (const [type, source] of [
  [gl.VERTEX_SHADER, 'layout(location = 0) in vec2 at; layout(location = 1) in vec3 tint; out vec3 color; void main() { color = tint; gl_Position = vec4(at / vec2(${WIDTH / 2}, ${HEIGHT / 2}) - 1.0, 0, 1); }'],
  [gl.FRAGMENT_SHADER, 'precision highp float; in vec3 color; out vec4 pixel; void main() { pixel = vec4(color, 1); }'],
]) {
  const shader = gl.createShader(type);
  gl.shaderSource(shader, '#version 300 es\\n' + source);
  gl.compileShader(shader);
  gl.attachShader(program, shader);
}
gl.linkProgram(program);
gl.useProgram(program);
gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 20, 0);
gl.vertexAttribPointer(1, 3, gl.FLOAT, false, 20, 8);
[0, 1].forEach((attribute) => gl.enableVertexAttribArray(attribute));
const vertices = new Float32Array(300 * 6 * 5);
window.draw = (ms) => {
  let at = 0;
  eachSquare(ms / 1000, (x, y, r, g, b) => {
    for (const corner of [0, 1, 2, 2, 1, 3]) {
      vertices.set([x + 60 * (corner & 1), y + 30 * (corner & 2), r, g, b], at);
      at += 5;
    }
  });
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.DYNAMIC_DRAW);
  gl.drawArrays(gl.TRIANGLES, 0, 300 * 6);
};
// While the other side is timed, this one must ask for no frames.
let request = 0;
function frame(ms) {
  draw(ms);
  request = requestAnimationFrame(frame);
}
function toggle() {
  request = request ? cancelAnimationFrame(request) : requestAnimationFrame(frame);
}
</script>`;

/**
 * Runs beside the canvas: the milliseconds for each frame that the browser painted with a new
 * picture. Pictures that were replaced before they were painted do not count.
 */
function msPerShownFrame(_canvas, sampleMs) {
  const [owner, name] = window.draw
    ? [WebGL2RenderingContext.prototype, 'drawArrays']
    : [ImageBitmapRenderingContext.prototype, 'transferFromImageBitmap'];
  const original = owner[name];
  let [fresh, shown] = [false, 0];
  owner[name] = function (...given) {
    fresh = true;
    return original.apply(this, given);
  };
  const start = performance.now();
  return new Promise((resolve) => {
    requestAnimationFrame(function count() {
      shown += Number(fresh);
      fresh = false;
      const ms = performance.now() - start;
      if (ms < sampleMs) return requestAnimationFrame(count);
      owner[name] = original;
      resolve(ms / shown);
    });
  });
}

/** Runs beside the canvas: a corner of its picture. */
function corner(canvas) {
  window.draw?.(0);
  const [width, height] = [canvas.width / 4, canvas.height / 4];
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(canvas, 0, 0);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

async function timeBoth({ context, sides }) {
  const times = { playground: [], 'plain page': [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, { canvas, toggle }] of Object.entries(sides)) {
      // A tab that is behind another gets one animation frame a second.
      await canvas.page().bringToFront();
      await toggle();
      await canvas.page().waitForTimeout(SETTLE_MS);
      times[name].push(await canvas.evaluate(msPerShownFrame, SAMPLE_MS));
      await toggle();
    }
  }
  await context.close();
  return times;
}

/**
 * Frames shown of a moving scene at 1920 x 1080 in the built playground, against a plain page: with
 * the picture filling a window of that size, and with it beside the code.
 */
export default async function measure() {
  return withSite(async (newPage) => {
    const open = async (speed, playOnly) => {
      const ours = await newPage({ viewport: { width: WIDTH, height: HEIGHT } });
      const context = ours.context();
      const theirs = await context.newPage();
      const box = await openLink(ours, { 'main.ts': scene(speed) });
      const toggle = () => box.locator('[role="group"] > button').nth(2).click();
      if (playOnly) await button(box, 'playground.play-only').click();
      await toggle();
      await theirs.setContent(plainPage(speed, await box.locator('[data-stage]').boundingBox()));
      const sides = {
        playground: { canvas: box.frameLocator('iframe').locator('canvas').first(), toggle },
        'plain page': {
          canvas: theirs.locator('canvas'),
          toggle: () => theirs.evaluate('toggle()'),
        },
      };
      return { context, sides };
    };
    const still = await open(0, false);
    const [a, b] = await Promise.all(
      Object.values(still.sides).map(({ canvas }) => canvas.evaluate(corner)),
    );
    const { differing, drawn } = comparePictures(a, b);
    if (differing > 0.02 * drawn || drawn === 0)
      throw new Error('The sides drew different pictures.');
    await still.context.close();

    const [alone, beside] = [
      await timeBoth(await open(40, true)),
      await timeBoth(await open(40, false)),
    ];
    const { table, figures } = summary(alone, 'plain page', 'playground');
    const second = summary(beside, 'plain page', 'playground');
    for (const [name, row] of Object.entries(second.table))
      table[`${name}, as small as beside the code`] = row;
    return { table, figures: { ...figures, ratioBesideCode: second.figures.ratio } };
  });
}
