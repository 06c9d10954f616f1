#!/usr/bin/env node
// Plain JavaScript without dependencies, since on a fresh clone nothing is installed yet.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('../../', import.meta.url);
const modified = (file) => statSync(new URL(file, root), { throwIfNoEntry: false })?.mtimeMs ?? 0;

// npm writes its own record a moment before or after the lock file, within one install.
const SAME_INSTALL_MS = 5000;
const installed = modified('node_modules/.package-lock.json');

if (modified('package-lock.json') > installed + SAME_INSTALL_MS) {
  console.error('Installing dependencies…');
  const command = `npm ${installed ? 'install' : 'ci'} --include=dev --no-audit --no-fund`;
  // npm's output goes to stderr, because some commands print data on stdout.
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const { register } = await import('tsx/esm/api');
register({ tsconfig: fileURLToPath(new URL('tsconfig.json', root)) });
await import('./main.ts');
