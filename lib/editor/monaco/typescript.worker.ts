import { ts } from 'monaco-editor/languages/features/typescript/ts.worker';
import type { LanguagePack } from '../assets';

// The first message is ours and holds the translations. Monaco's handshake follows it.
const handshake = self.onmessage;
self.onmessage = ({ data }: MessageEvent<LanguagePack['diagnostics']>) => {
  ts.typescript.setLocalizedDiagnosticMessages(data ?? undefined);
  self.onmessage = handshake;
  self.postMessage('running');
};
