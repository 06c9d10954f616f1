import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { attemptsAt } from '../../lib/cli/grade/attempts';
import { isReportFolder, prepareReportFolder } from '../../lib/cli/grade/report-folder';
import { toCsv } from '../../lib/cli/grade/results';
import { filesUnder, readRoster } from '../../lib/cli/grade/roster';
import { courseSettings } from '../../lib/course/settings';
import { submissionText, writeFiles } from '../class';
import { temporaryFolder } from './temporary-folder';

const t = (key) => key;

test('files merge when name and number agree, and a shared number is flagged', async () => {
  const dir = temporaryFolder({
    'a/1.json': submissionText('김하늘', '7a', {}),
    'b/c/2': submissionText('김 하늘'.normalize('NFD'), '７A ', {}),
    '3.json': submissionText('이바다', '7a', {}),
    '4.json': submissionText('이바다', '10', {}),
    '6.json': submissionText('박구름', '07a', {}),
    '5.pdf': '%PDF',
    '.DS_Store': '',
    '__MACOSX/3.json': '',
  });
  prepareReportFolder(path.join(dir, 'out'));
  writeFiles(dir, { 'out/grades.csv': '' });
  const roster = await readRoster(dir, filesUnder(dir, isReportFolder), courseSettings().id, t);
  expect(roster.map(({ student, files, notes }) => [student.name, files.length, notes])).toEqual([
    ['김하늘', 2, ['grade.shared-number']],
    ['박구름', 1, []],
    ['이바다', 1, ['grade.shared-number']],
    ['이바다', 1, []],
    ['', 1, ['work.refused.foreign']],
  ]);
});

test('a folder that holds other files is not written into', () => {
  const dir = temporaryFolder({ 'pictures/mine.png': '' });
  expect(() => prepareReportFolder(dir)).toThrow('is not empty');
  expect(readdirSync(dir, { recursive: true })).toHaveLength(2);
});

test('old code is tried on its own files and then on today’s, and equal code once', () => {
  const today = {
    files: { 'main.ts': 'start', 'lib.ts': 'new' },
    hashes: { 'main.ts': 'm', 'lib.ts': '2' },
  };
  const hashes = { 'main.ts': 'm', 'lib.ts': '1' };
  const edit = {
    base: { 'main.ts': 'start', 'lib.ts': 'old' },
    hashes,
    changed: { 'main.ts': 'mine' },
  };
  const pass = {
    at: 1,
    files: { 'main.ts': 'mine', 'lib.ts': 'old' },
    hashes,
    edited: ['main.ts'],
  };
  expect(attemptsAt('x', today, [{ edits: { x: { at: 2, edit } }, passes: { x: pass } }])).toEqual([
    { files: { 'main.ts': 'mine', 'lib.ts': 'old' }, outdated: true, earlier: false },
    { files: { 'main.ts': 'mine', 'lib.ts': 'new' }, outdated: true, earlier: false },
  ]);
});

test.each([
  ['=1+1', "'=1+1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['a;=1+1', '"a;=1+1"'],
  ['김, "하늘"', '"김, ""하늘"""'],
])('the name %s is text in the CSV', (name, cell) => {
  const outcomes = new Map([['x', { result: 'pass' }]]);
  const row = { student: { name, number: '1' }, files: ['f'], refused: false, notes: [], outcomes };
  const [header, line] = toCsv([row], [{ id: 'x' }, { id: 'y' }], t).split('\r\n');
  expect(header[0]).toBe('\ufeff');
  expect(line).toBe(`1,${cell},1,2,1,,,f`);
});
