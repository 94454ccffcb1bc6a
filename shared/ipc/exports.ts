import * as v from 'valibot';
import { CSV_TABLES } from '../exports/subject';

/** By file ending. */
const EXPORT_FORMATS = ['html', 'zip.acmi', 'txt.acmi', 'csv', 'yfs'] as const;

export const PICTURE_ENDINGS = ['png', 'mp4', 'webm'] as const;

export type PictureEnding = (typeof PICTURE_ENDINGS)[number];

const time = v.pipe(v.number(), v.finite());

export const ExportRequestSchema = v.object({
  format: v.picklist(EXPORT_FORMATS),
  table: v.picklist(CSV_TABLES),
  from: time,
  to: time,
});

export type ExportRequest = v.InferOutput<typeof ExportRequestSchema>;
