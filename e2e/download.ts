import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';

/** Firefox saves the file, but its driver tells of no download from a blob, so the blob is read. */
async function blobFrom(button: Locator): Promise<Buffer> {
  const made = await button.page().evaluateHandle(() => {
    const blobs: Blob[] = [];
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => (blobs.push(blob), createObjectURL(blob));
    return blobs;
  });
  await button.click();
  return Buffer.from(await made.evaluate(async ([blob]) => [...(await blob.bytes())]));
}

/** Presses a button, and gives the file that it downloads. */
export async function downloadFrom(button: Locator): Promise<Buffer> {
  const page = button.page();
  if (page.context().browser()?.browserType().name() === 'firefox') return blobFrom(button);
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFileSync(await download.path());
}
