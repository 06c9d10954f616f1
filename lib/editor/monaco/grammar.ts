import { languages } from 'monaco-editor/editor';
import { KEYWORDS, TYPE_KEYWORDS } from '../syntax';

/** Replaces Monaco's grammar with the rules of ../highlight.ts, so that no colour changes. */
export function registerGrammar(): void {
  const word = (otherwise: string): languages.IMonarchLanguageAction => ({
    cases: { '@keywords': 'keyword', '@typeKeywords': 'type', '@default': otherwise },
  });
  languages.setMonarchTokensProvider('typescript', {
    keywords: KEYWORDS,
    typeKeywords: TYPE_KEYWORDS,
    defaultToken: '',
    tokenizer: {
      root: [
        [/\/\/.*/, 'comment'],
        [/\/\*/, 'comment', '@comment'],
        [/"(?:\\.|[^\\"])*"?|'(?:\\.|[^\\'])*'?/, 'string'],
        [/`/, 'string', '@template'],
        [/\d\w*(?:\.\d\w*)?/, 'number'],
        [/[A-Z]\w*[a-z][\w$]*/, 'type'],
        [/(\.)([a-z_$][\w$]*)(?=\()/, ['punctuation', 'function']],
        [/(\.)([a-z_$][\w$]*)/, ['punctuation', '']],
        [/[\w$]+(?=\()/, word('function')],
        [/[\w$]+/, word('')],
        [/[-+*/%=!&|^~?:.,;()[\]{}<>#@\\]/, 'punctuation'],
      ],
      comment: [
        [/\*\//, 'comment', '@pop'],
        [/[^*]+|\*/, 'comment'],
      ],
      template: [
        [/`/, 'string', '@pop'],
        [/[^\\`]+|\\.?/, 'string'],
      ],
    },
  });
}
