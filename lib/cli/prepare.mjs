// npm runs `prepare` to pack this folder or install it from git, which need dist/, and also after
// installing this folder's own dependencies, which does not.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import path from 'node:path';

const { npm_command: command, npm_config_local_prefix: project = '.' } = process.env;
const isOwnInstall = realpathSync(project) === realpathSync('.');

/**
 * For a global install from git, npm first links its temporary clone into the package's place. It
 * would then unpack through that link, and delete the result with the clone.
 */
function unlinkClone() {
  const { npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  if (
    command !== 'install' ||
    isOwnInstall ||
    !prefix ||
    !/git-clone/.test(path.basename(process.cwd()))
  )
    return;
  const place = path.join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(place) || realpathSync(place) !== realpathSync('.')) return;
  unlinkSync(place);
  mkdirSync(place);
}

unlinkClone();
if (command === 'pack' || command === 'publish' || !isOwnInstall) {
  // npm prints the tarball's name on stdout, so progress goes to stderr.
  const { status } = spawnSync(process.execPath, ['lib/cli/rasterbook.mjs', 'pack'], {
    stdio: ['ignore', 2, 2],
  });
  process.exit(status ?? 1);
}
