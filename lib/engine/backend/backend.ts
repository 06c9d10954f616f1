import * as THREE from 'three';
import { createContext } from '../raw';
import type { Batch, FrameRecord } from '../record';
import { Texels } from '../texture';
import type { Vertices } from '../vertices';
import { materialIndex, materials, OUTPUTS, SHADINGS, uniforms } from './materials';
import { GpuRectangles } from './rectangles';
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

const groupsByBatch = new WeakMap<Batch, BatchGroup>();

/** Batches are reused from frame to frame, and so are their groups. */
function groupOf(batch: Batch): BatchGroup {
  const group = groupsByBatch.get(batch) ?? { start: 0, count: 0, materialIndex: 0, batch };
  groupsByBatch.set(batch, group);
  group.start = batch.firstIndex;
  group.count = batch.indexCount;
  group.materialIndex = materialIndex(batch);
  return group;
}

/** Submits frame records to three. Neighbouring batches with one source are one object's groups. */
export class Backend {
  readonly context = createContext(1, 1);
  private readonly renderer: THREE.WebGLRenderer;
  private readonly object = new THREE.Mesh<THREE.BufferGeometry>(undefined, materials);
  private readonly camera = new THREE.Camera();
  private readonly clearColor = new THREE.Color();
  private readonly groups: BatchGroup[] = [];
  private readonly textures = new GpuCache(createTexture, (texture) => {
    texture.needsUpdate = true;
  });
  private readonly rectangles: GpuRectangles;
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
    this.rectangles = new GpuRectangles(context, this.renderer.state);
    context.disable(context.DITHER);
    this.object.frustumCulled = false;
    this.object.matrixWorldAutoUpdate = this.camera.matrixWorldAutoUpdate = false;
    this.object.onBeforeRender = (_renderer, _scene, _camera, _geometry, material, group) => {
      this.applyBatch((group as unknown as BatchGroup).batch);
      (material as THREE.RawShaderMaterial).uniformsNeedUpdate = true;
    };
  }

  /** Draws a whole frame. */
  submit(record: FrameRecord): void {
    this.textures.nextFrame();
    this.geometries.nextFrame();
    this.start(record, record.batchCount > 0 ? record.batches[0] : undefined);
    this.draw(record, record.batches, record.batchCount);
  }

  /** Every frame starts black, with the depth buffer at 1, unless its `first` batch sees to that. */
  start({ width, height }: Pick<FrameRecord, 'width' | 'height'>, first?: Batch): void {
    const { canvas } = this.context;
    if (canvas.width !== width || canvas.height !== height) {
      this.renderer.setSize(width, height, false);
    }
    const clearsAll = first?.mode === 'clear' && first.color !== null && first.clearsDepth;
    if (!clearsAll) this.clear(0, true);
  }

  /** Draws batches of this record, or parts of them, over what is there. */
  draw(
    record: FrameRecord,
    batches: readonly Batch[],
    count: number = batches.length,
    output: keyof typeof OUTPUTS = 'color',
  ): void {
    uniforms.probe.value = OUTPUTS[output];
    uniforms.surface.value.set(record.width, record.height);
    for (let i = 0; i < count; i++) {
      const batch = batches[i];
      if (batch.mode === 'clear') {
        this.flush();
        this.clear(batch.color, batch.clearsDepth);
      } else if (batch.indexCount > 0) {
        const geometry = this.geometryOf(record, batch);
        if (geometry !== this.object.geometry) this.flush();
        this.object.geometry = geometry;
        this.groups.push(groupOf(batch));
      }
    }
    this.flush();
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

  private geometryOf(record: FrameRecord, { mesh, ofRectangles }: Batch): THREE.BufferGeometry {
    if (ofRectangles) return this.rectangles.get(record.rectangles, record.serial);
    const vertices = mesh ?? record.vertices;
    const version = mesh ? 0 : record.serial;
    if (this.geometries.get(vertices, version).outgrown) this.geometries.drop(vertices);
    return this.geometries.get(vertices, version);
  }

  private flush(): void {
    if (this.groups.length === 0) return;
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
