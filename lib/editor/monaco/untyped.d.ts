declare module 'monaco-editor/languages/features/typescript/ts.worker' {
  export const ts: {
    typescript: { setLocalizedDiagnosticMessages(messages?: Record<string, string>): void };
  };
}
