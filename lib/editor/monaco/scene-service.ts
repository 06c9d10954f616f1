import type ts from 'typescript';
import { PAGE_GLOBALS } from '../../scene/page-names';

// What a scene asks of TypeScript beyond Monaco's own questions. It runs in TypeScript's worker.

/** A name that one import would bring into a file. */
export interface Importable {
  name: string;
  module: string;
  isType: boolean;
  documentation: string;
}

/** The browser's names that work in a scene. The language's own are all there. */
const BROWSER_NAMES_IN_SCENES = new RegExp(
  `^(${[
    'console|performance|crypto|structuredClone|queueMicrotask|atob|btoa',
    '(set|clear)(Timeout|Interval)|(request|cancel)AnimationFrame|Text(En|De)coder',
    ...PAGE_GLOBALS,
    'ImageData|OffscreenCanvas|Blob|Event',
    'WebGL\\w+|GL[a-z]\\w+',
  ].join('|')})$`,
);
const BROWSER_LIBRARY = /lib\.(webworker|dom)[\w.]*\.d\.ts$/;
const ENGINE = 'file:///node_modules/engine/index.d.ts';

export class SceneService {
  constructor(
    private readonly typescript: typeof ts,
    private readonly service: ts.LanguageService,
  ) {}

  /** TypeScript's completions, without the browser's globals that a scene does not have. */
  completions(file: string, position: number): ts.CompletionInfo | undefined {
    const info = this.service.getCompletionsAtPosition(file, position, { includeSymbol: true });
    const isMissing = ({ name, symbol }: ts.CompletionEntry): boolean =>
      !BROWSER_NAMES_IN_SCENES.test(name) &&
      (symbol?.declarations?.every(
        (node) => BROWSER_LIBRARY.test(node.getSourceFile().fileName) && this.isGlobal(node),
      ) ??
        false);
    // A symbol cannot be sent to the page.
    const entries = info?.entries
      .filter((entry) => !isMissing(entry))
      .map(({ symbol: _, ...rest }) => rest);
    return info && entries && { ...info, entries };
  }

  /** What a completion is, on one line as the list shows it, and without the talk of an import's alias. */
  details(file: string, position: number, name: string): ts.CompletionEntryDetails | undefined {
    const details = this.service.getCompletionEntryDetails(
      file,
      position,
      name,
      {},
      undefined,
      {},
      undefined,
    );
    const text = this.typescript
      .displayPartsToString(details?.displayParts)
      .replace(/^\(alias\) |\n(?:import|export) .*$/gm, '')
      .replace(/\n\s*/g, ' ');
    return details && { ...details, displayParts: [{ kind: 'text', text }] };
  }

  private isGlobal(node: ts.Node): boolean {
    const statement = this.typescript.isVariableDeclaration(node) ? node.parent.parent : node;
    return statement.parent !== undefined && this.typescript.isSourceFile(statement.parent);
  }

  /** What `engine` and the files beside `file` export, if a new name may be typed at `position`. */
  importable(file: string, position: number): Importable[] {
    const { SymbolFlags, displayPartsToString } = this.typescript;
    const info = this.service.getCompletionsAtPosition(file, position, undefined);
    const program = this.service.getProgram();
    const source = program?.getSourceFile(file);
    const offers = (name: string): boolean =>
      info?.entries.some((entry) => entry.name === name) ?? false;
    // Wherever any global may stand, so may an import.
    if (!program || !source || info?.isMemberCompletion || !offers('Array')) return [];
    const checker = program.getTypeChecker();
    const folder = file.slice(0, file.lastIndexOf('/') + 1);
    const isSibling = (name: string): boolean => name.startsWith(folder) && name !== file;
    const modules = program
      .getSourceFiles()
      .filter(({ fileName }) => fileName === ENGINE || isSibling(fileName));
    const isTaken = (name: string): boolean =>
      checker.resolveName(name, source, SymbolFlags.All, true) !== undefined;
    return modules.flatMap((other) => {
      const stem = decodeURIComponent(other.fileName.slice(folder.length)).replace(/\.ts$/, '');
      const module = other.fileName === ENGINE ? 'engine' : `./${stem}`;
      const symbol = checker.getSymbolAtLocation(other);
      return (symbol ? checker.getExportsOfModule(symbol) : []).flatMap((exported) => {
        const { name, flags } = exported;
        const target = flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
        const isType = !(target.flags & SymbolFlags.Value);
        if (name === 'default' || isTaken(name) || (isType && !offers('Partial'))) return [];
        const documentation = displayPartsToString(exported.getDocumentationComment(checker));
        return { name, module, isType, documentation };
      });
    });
  }
}

/** Whether a quick fix imports only what a scene can: not a part of the engine, or another scene. */
export const importsFromScene = ({ changes }: ts.CodeFixAction): boolean =>
  !changes.some(({ textChanges }) =>
    textChanges.some(({ newText }) => /from ['"](\.\.\/|engine\/|three\/src\/)/.test(newText)),
  );
