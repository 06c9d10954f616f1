// #region object
export interface GameObject {
  init?(): void;
  frameMove(dt: number): void;
  render(): void;
  destroy?(): void;
}
// #endregion

export type SceneName = 'loading' | 'title' | 'select' | 'play' | 'epilogue';

export class SceneManager {
  current: SceneName | null = null;
  private next: SceneName | null = null;
  private readonly scenes = new Map<SceneName | null, GameObject>();

  add(name: SceneName, scene: GameObject): void {
    this.scenes.set(name, scene);
  }

  // #region manager
  // Only takes a note: the scene that asks is still running.
  // ko: 적어 두기만 합니다. 요청한 씬이 아직 실행 중이기 때문입니다.
  goTo(name: SceneName): void {
    this.next = name;
  }

  frameMove(dt: number): void {
    this.scenes.get(this.current)?.frameMove(dt);
    if (this.next === null) return;
    this.scenes.get(this.current)?.destroy?.();
    this.current = this.next;
    this.next = null;
    this.scenes.get(this.current)?.init?.();
  }

  render(): void {
    this.scenes.get(this.current)?.render();
  }
  // #endregion
}
