import { Command } from 'commander';

// Each command imports its code when it runs, so that none pays for another's dependencies.
const program = new Command('rasterbook').description('Build, serve and test the course.');

program
  .command('start')
  .description('build the site, then serve it (honours PORT and BASE_PATH)')
  .action(async () => {
    await (await import('./build')).build();
    await (await import('./serve')).serve();
  });

program
  .command('build')
  .description('write the site to out/ (honours BASE_PATH)')
  .action(async () => (await import('./build')).build());

program
  .command('serve')
  .description('serve the built site on this computer (honours PORT and BASE_PATH)')
  .action(async () => (await import('./serve')).serve());

program
  .command('dev')
  .description('serve the site from its sources, for writing (honours PORT and BASE_PATH)')
  .action(async () => (await import('./build')).dev());

program
  .command('test')
  .description('run the tests (honours TEST_PORT and CHROME_PATH)')
  .argument('[steps...]', 'any of lint, types, unit, build, browser; all by default')
  .action(async (steps: string[]) => (await import('./test')).test(steps));

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
