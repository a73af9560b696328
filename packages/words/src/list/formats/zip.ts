import { LIMITS } from '@forca/engine';
import { Unzip, UnzipInflate } from 'fflate';
import { Unreadable } from '../unreadable.ts';

/** Deflate grows a chunk about a thousand times at most, which bounds the overshoot. */
const CHUNK_BYTES = 16 * 1024;
const TEXT_PART = /\.(xml|rels)$|^mimetype$/;

/** The parts of a zip by name, empty unless they are text. It counts the bytes that really come. */
export function unzip(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let count = 0;
  let unfinished = 0;
  let declared = 0;
  let inflated = 0;
  const archive = new Unzip((part) => {
    if (++count > LIMITS.listZipParts) throw new Unreadable('too-many-parts');
    declared += part.originalSize ?? 0;
    if (declared > LIMITS.listUnzippedBytes) throw new Unreadable('unzipped-too-large');
    const decoder = TEXT_PART.test(part.name) ? new TextDecoder() : undefined;
    let text = '';
    unfinished++;
    part.ondata = (error, chunk, final) => {
      if (error) throw error;
      inflated += chunk.length;
      if (inflated > LIMITS.listUnzippedBytes) throw new Unreadable('unzipped-too-large');
      text += decoder?.decode(chunk, { stream: !final }) ?? '';
      parts.set(part.name.replaceAll('\\', '/'), text);
      if (final) unfinished--;
    };
    part.start();
  });
  archive.register(UnzipInflate);
  try {
    for (let offset = 0; offset < bytes.length; offset += CHUNK_BYTES) {
      const end = offset + CHUNK_BYTES;
      archive.push(bytes.subarray(offset, end), end >= bytes.length);
    }
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('damaged-workbook');
  }
  if (unfinished > 0) throw new Unreadable('damaged-workbook');
  return parts;
}
