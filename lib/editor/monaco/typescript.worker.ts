import {
  initialize,
  TypeScriptWorker,
  ts,
} from 'monaco-editor/languages/features/typescript/ts.worker';
import type { LanguagePack } from '../assets';
import { importsFromScene, SceneService } from './scene-service';

class SceneWorker extends TypeScriptWorker {
  private readonly scene = new SceneService(ts.typescript, this.getLanguageService());

  async getCompletionsAtPosition(file: string, position: number) {
    return this.scene.completions(file, position);
  }

  async getCompletionEntryDetails(file: string, position: number, name: string) {
    return this.scene.details(file, position, name);
  }

  async getImportable(file: string, position: number) {
    return this.scene.importable(file, position);
  }

  override async getCodeFixesAtPosition(...question: unknown[]) {
    return (await super.getCodeFixesAtPosition(...question)).filter(importsFromScene);
  }
}

// The first message is ours and holds the translations. Monaco's handshake follows it.
self.onmessage = ({ data }: MessageEvent<LanguagePack['diagnostics']>) => {
  ts.typescript.setLocalizedDiagnosticMessages(data ?? undefined);
  self.onmessage = () => initialize((context, settings) => new SceneWorker(context, settings));
  self.postMessage('running');
};
