import * as v from 'valibot';
import { CSV_TABLES } from '../exports/subject';

/** By file ending. */
const EXPORT_FORMATS = ['html', 'zip.acmi', 'txt.acmi', 'csv', 'yfs', 'zip'] as const;

export const PICTURE_ENDINGS = ['png', 'mp4', 'webm'] as const;

export type PictureEnding = (typeof PICTURE_ENDINGS)[number];

const time = v.pipe(v.number(), v.finite());

const PageChoicesSchema = v.object({
  withPlayer: v.boolean(),
  withChat: v.boolean(),
  withAddOns: v.boolean(),
  /** Each is a bookmark's id, and its picture. */
  pictures: v.array(v.tuple([v.string(), v.pipe(v.string(), v.regex(/^data:image\/jpeg;base64,[\w+/=]+$/))])),
});

export type PageChoices = v.InferOutput<typeof PageChoicesSchema>;

export const ExportRequestSchema = v.object({
  format: v.picklist(EXPORT_FORMATS),
  table: v.picklist(CSV_TABLES),
  from: time,
  to: time,
  page: PageChoicesSchema,
});

export type ExportRequest = v.InferOutput<typeof ExportRequestSchema>;
