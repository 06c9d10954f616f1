/** A context's picture as opaque RGBA bytes, top row first. */
export function readPicture(context: WebGL2RenderingContext): {
  width: number;
  height: number;
  data: Uint8Array<ArrayBuffer>;
} {
  const { drawingBufferWidth: width, drawingBufferHeight: height } = context;
  const rowBytes = width * 4;
  const data = new Uint8Array(rowBytes * height);
  const bound = context.getParameter(context.READ_FRAMEBUFFER_BINDING);
  context.bindFramebuffer(context.READ_FRAMEBUFFER, null);
  context.readPixels(0, 0, width, height, context.RGBA, context.UNSIGNED_BYTE, data);
  context.bindFramebuffer(context.READ_FRAMEBUFFER, bound);
  const spare = new Uint8Array(rowBytes);
  for (let top = 0, bottom = data.length - rowBytes; top < bottom; ) {
    spare.set(data.subarray(top, top + rowBytes));
    data.copyWithin(top, bottom, bottom + rowBytes);
    data.set(spare, bottom);
    top += rowBytes;
    bottom -= rowBytes;
  }
  return { width, height, data };
}
