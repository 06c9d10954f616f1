import { openAsBlob, readdirSync } from 'node:fs';
import path from 'node:path';
import type { Translate } from '../../i18n/strings';
import { readWork, type Work } from '../../workspace/transfer/read';
import { NOBODY, Refusal, type Student } from '../../workspace/transfer/submission';

/** One row of the results: a student with their files, or one file that cannot be read. */
export interface Entry {
  student: Student;
  /** From the folder of submissions. */
  files: string[];
  refused: boolean;
  notes: string[];
}

const LITTER = /^(\.|__MACOSX$|Thumbs\.db$|desktop\.ini$)/i;

/** Every file under `dir`, from `dir`. Links are not followed into other folders. */
export function filesUnder(dir: string, skip: (folder: string) => boolean, from = ''): string[] {
  return readdirSync(path.join(dir, from), { withFileTypes: true })
    .filter(({ name }) => !LITTER.test(name))
    .flatMap((entry) => {
      const file = path.join(from, entry.name);
      if (!entry.isDirectory()) return entry.isFile() || entry.isSymbolicLink() ? file : [];
      return skip(path.join(dir, file)) ? [] : filesUnder(dir, skip, file);
    })
    .sort();
}

export async function readFile(file: string, course: string): Promise<Work> {
  return (await readWork(await openAsBlob(file), course, { codeOnly: true })).work;
}

/** Ignores spaces, case, and full-width or decomposed letters. */
const plain = (text: string): string => text.normalize('NFKC').replace(/\s/g, '').toLowerCase();

/**
 * Groups the files by student, keeping none of their code. Name and number must both agree, so that
 * a mistyped number never gives one student another's marks.
 */
export async function readRoster(
  dir: string,
  files: string[],
  course: string,
  t: Translate,
): Promise<Entry[]> {
  const students = new Map<string, Entry>();
  const others: Entry[] = [];
  for (const file of files) {
    try {
      const { student } = await readFile(path.join(dir, file), course);
      const entry: Entry = { student, files: [], refused: false, notes: [] };
      if (!student.name && !student.number) {
        others.push({ ...entry, files: [file], notes: [t('grade.no-name')] });
        continue;
      }
      const key = `${plain(student.number)} ${plain(student.name)}`;
      if (!students.has(key)) students.set(key, entry);
      students.get(key)?.files.push(file);
    } catch (error) {
      const note =
        error instanceof Refusal
          ? t(error.key, error.values)
          : t('work.failed', { detail: (error as Error).message });
      others.push({ student: NOBODY, files: [file], refused: true, notes: [note] });
    }
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  const sorted = [...students].sort(([a], [b]) => compare(a, b)).map(([, entry]) => entry);
  const numbers = sorted.map(({ student }) => plain(student.number));
  for (const [index, number] of numbers.entries()) {
    const isShared = numbers.indexOf(number) !== numbers.lastIndexOf(number);
    if (isShared) sorted[index].notes.push(t('grade.shared-number'));
  }
  return [...sorted, ...others];
}
