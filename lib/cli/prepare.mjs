// npm runs `prepare` to pack this folder or install it from git, which need dist/, and also after
// installing this folder's own dependencies, which does not.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const { npm_command: command, npm_config_local_prefix: project = '.' } = process.env;
const isOwnInstall = realpathSync(project) === realpathSync('.');

if (command === 'pack' || command === 'publish' || !isOwnInstall) {
  // npm prints the tarball's name on stdout, so progress goes to stderr.
  const { status } = spawnSync(process.execPath, ['lib/cli/rasterbook.mjs', 'pack'], {
    stdio: ['ignore', 2, 2],
  });
  process.exit(status ?? 1);
}
