import { logbookCsv, logbookPage, type LogbookSubject } from '#shared/exports/logbook';
import { MessageError } from '#shared/model/errors';
import { writeAtomically } from '../files/atomic-file';
import { refuseReplays } from '../files/replay-guard';

/** In the format that the name's ending gives. */
export async function exportLogbook(path: string, subject: LogbookSubject): Promise<void> {
  const write = /\.csv$/i.test(path) ? logbookCsv : /\.html?$/i.test(path) ? logbookPage : null;
  if (!write) throw new MessageError('logbook.unknownEnding');
  await refuseReplays(
    path,
    subject.matches.flatMap(({ files }) => files),
  );
  writeAtomically(path, write(subject));
}
