import { createHash, randomBytes } from 'node:crypto';
import { openAsBlob } from 'node:fs';
import { expect, test } from '@playwright/test';
import { writeBackup } from '../../lib/workspace/transfer/backup';
import { readWork } from '../../lib/workspace/transfer/read';

const MB = 2 ** 20;

async function digest(blob: Blob): Promise<string> {
  return createHash('sha1')
    .update(new Uint8Array(await blob.arrayBuffer()))
    .digest('hex');
}

test('a backup of exactly 500 MB comes back whole, and one more byte is refused', async () => {
  const { work } = await readWork(await openAsBlob('tests/fixtures/backup-1.rasterbook'), 'sample');
  // Like a PNG or JPEG, it cannot be packed any smaller.
  const largest = new Blob([randomBytes(32 * MB)]);
  const entries = new Map<string, Blob>();
  for (let left = 500 * MB - Buffer.byteLength(JSON.stringify(work)); left > 0; left -= 32 * MB) {
    entries.set(`files/${entries.size}`, largest.slice(0, left));
  }

  const loaded = await readWork(await writeBackup(work, entries), 'sample');
  expect(loaded.work).toEqual(work);
  for (const [name, blob] of entries) {
    expect(await digest(loaded.entries.get(name))).toBe(await digest(blob));
  }

  entries.set('files/more', new Blob(['1']));
  await expect(writeBackup(work, entries)).rejects.toMatchObject({
    key: 'work.refused.too-large',
    values: { megabytes: 500 },
  });
});
