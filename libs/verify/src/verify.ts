import { checkSegment } from '@cooper/barrels';
import { checkLinks } from '@cooper/links';
import { listGenerations, type Manifest, manifestFiles, readManifest } from '@cooper/manifest';
import { listRepository, readRecords } from '@cooper/repository';
import { checkSections, DamagedFileError, hasCode, openVolume, type Volume } from '@cooper/storage';
import { checkDatabases } from './check-databases.ts';
import { CrossCheck } from './cross-check.ts';
import { Report } from './report.ts';

type Settings = Parameters<typeof openVolume>[0];

/**
 * Tests every checksum and cross-reference of a data folder. It changes nothing, and may run
 * beside the services. Throws `NewerFormatError`.
 */
export function verifyData(settings: Settings): Report {
  const volume = openVolume(settings);
  const newest = (): number | undefined => listGenerations(volume).at(-1);
  const generation = newest();
  const report = check(settings, volume);
  // A running system may have replaced a file, or erased a record, while it was being read.
  return report.faultCount > 0 && newest() !== generation ? check(settings, volume) : report;
}

function check({ data }: Settings, volume: Volume): Report {
  const report = new Report();
  // The manifest first: the repository can then only be ahead of it.
  const manifest = report.attempt('index', () => readManifest(volume));
  const crossCheck = manifest && new CrossCheck(volume, manifest, report);
  for (const segment of manifest?.segments ?? []) {
    report.segments++;
    const faults = report.attempt('index', () => checkSegment(volume, segment));
    for (const fault of faults ?? []) report.add('index', fault);
    crossCheck?.addSegment(segment);
  }
  if (manifest) checkRetired(volume, manifest, report);

  const files = listRepository(volume, ['pages', 'log', 'orders']);
  for (const { name, length } of files) {
    for (const record of readRecords(volume, name, 0, length)) {
      if (record.damage) report.add('repository', record.damage);
      else report.records++;
      crossCheck?.addRecord(name, record);
    }
  }
  crossCheck?.finish(files);

  for (const fault of report.attempt('links', () => checkLinks(volume)) ?? []) {
    report.add('links', fault);
  }
  checkDatabases(data, report);
  return report;
}

/** Files outlive their place in the index by a grace period. */
function checkRetired(volume: Volume, manifest: Manifest, report: Report): void {
  const current = new Set(manifestFiles(manifest));
  for (const name of volume.list('index').filter((each) => !current.has(each))) {
    try {
      checkSections(volume, name);
    } catch (error) {
      if (error instanceof DamagedFileError) report.notes.push(error.message);
      else if (!hasCode(error, 'ENOENT')) throw error;
    }
  }
}
