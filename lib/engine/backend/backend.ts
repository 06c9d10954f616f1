import * as THREE from 'three';
import { createContext } from '../raw';
import type { Batch, FrameRecord } from '../record';
import { Texels } from '../texture';
import type { Vertices } from '../vertices';
import { materialIndex, materials, OUTPUTS, SHADINGS, uniforms } from './materials';
import { createTexture, GpuCache, GpuGeometry } from './resources';

function solid(...bytes: number[]): Texels {
  const texels = new Texels(1, 1);
  texels.data.set(bytes);
  return texels;
}

const WHITE = solid(255, 255, 255, 255);
const BLACK = solid(0, 0, 0, 255);
const channel = (packed: number, index: number): number => ((packed >>> (index * 8)) & 255) / 255;

interface BatchGroup extends THREE.GeometryGroup {
  batch: Batch;
}

/** Submits frame records to three. Batches between clears and meshes are one object's groups. */
export class Backend {
  readonly context = createContext(1, 1);
  private readonly renderer: THREE.WebGLRenderer;
  private readonly object = new THREE.Mesh(undefined, materials);
  private readonly camera = new THREE.Camera();
  private readonly clearColor = new THREE.Color();
  private readonly groups: BatchGroup[] = [];
  private readonly textures = new GpuCache(createTexture, (texture) => {
    texture.needsUpdate = true;
  });
  private readonly geometries = new GpuCache(
    (vertices: Vertices) => new GpuGeometry(vertices),
    (geometry) => geometry.upload(),
  );

  constructor() {
    THREE.ColorManagement.enabled = false;
    const { context } = this;
    this.renderer = new THREE.WebGLRenderer({ context, canvas: context.canvas });
    this.renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
    this.renderer.autoClear = false;
    this.renderer.sortObjects = false;
    context.disable(context.DITHER);
    this.object.frustumCulled = false;
    this.object.onBeforeRender = (_renderer, _scene, _camera, _geometry, material, group) => {
      this.applyBatch((group as unknown as BatchGroup).batch);
      (material as THREE.RawShaderMaterial).uniformsNeedUpdate = true;
    };
  }

  /** Draws a whole frame. */
  submit(record: FrameRecord): void {
    this.textures.nextFrame();
    this.geometries.nextFrame();
    this.start(record);
    this.draw(record, record.batches, record.batchCount);
  }

  /** Every frame starts black, with the depth buffer at 1. */
  start({ width, height }: FrameRecord): void {
    const { canvas } = this.context;
    if (canvas.width !== width || canvas.height !== height) {
      this.renderer.setSize(width, height, false);
    }
    this.clear(0, true);
  }

  /** Draws batches of this record, or parts of them, over what is there. */
  draw(
    record: FrameRecord,
    batches: readonly Batch[],
    count: number = batches.length,
    output: keyof typeof OUTPUTS = 'color',
  ): void {
    uniforms.probe.value = OUTPUTS[output];
    for (let i = 0; i < count; i++) {
      const batch = batches[i];
      if (batch.mode === 'clear' || batch.mesh) this.flush(record.vertices, record.serial);
      if (batch.mode === 'clear') this.clear(batch.color, batch.clearsDepth);
      else if (batch.indexCount > 0) {
        const culls = batch.pipeline.cull && batch.mode === 'geometry';
        const index = materialIndex(batch.pipeline, culls);
        const { firstIndex: start, indexCount } = batch;
        this.groups.push({ start, count: indexCount, materialIndex: index, batch });
        if (batch.mesh) this.flush(batch.mesh, 0);
      }
    }
    this.flush(record.vertices, record.serial);
  }

  /** Confines drawing and clearing to one pixel, or with null frees them again. */
  confine(pixel: readonly [x: number, y: number] | null): void {
    if (pixel) this.renderer.setScissor(pixel[0], pixel[1], 1, 1);
    this.renderer.setScissorTest(pixel !== null);
  }

  clear(color: number | null, depth: boolean): void {
    if (color !== null) {
      this.clearColor.setRGB(channel(color, 0), channel(color, 1), channel(color, 2));
      this.renderer.setClearColor(this.clearColor, 1);
    }
    this.renderer.state.buffers.depth.setMask(true);
    this.renderer.clear(color !== null, depth, false);
  }

  private flush(vertices: Vertices, version: number): void {
    if (this.groups.length === 0) return;
    if (this.geometries.get(vertices, version).outgrown) this.geometries.drop(vertices);
    this.object.geometry = this.geometries.get(vertices, version);
    this.object.geometry.groups = this.groups;
    this.renderer.render(this.object, this.camera);
    this.groups.length = 0;
  }

  private applyBatch({ mode, viewport, texture, mesh, matrix, color }: Batch): void {
    this.renderer.setViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
    const texels = texture?.incomplete ? BLACK : (texture ?? WHITE);
    uniforms.map.value = this.textures.get(texels, texels.version);
    uniforms.shading.value = SHADINGS[mode];
    if (mesh) uniforms.matrix.value.fromArray(matrix);
    else uniforms.matrix.value.identity();
    const tint = color ?? -1;
    uniforms.tint.value.set(channel(tint, 0), channel(tint, 1), channel(tint, 2), channel(tint, 3));
  }
}
