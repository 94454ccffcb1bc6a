import type { Locale } from '../text/locale';
import type { TableColumn } from '../text/tables';
import { markup, Markup, type Content } from './markup';

const STYLE = `:root{--ground:#0e1217;--text:#e4eaf1;--dim:#a2aebd;--rule:#2a3441;--accent:#ffc857}
body{margin:0 auto;max-width:1040px;padding:16px 14px 60px;background:var(--ground);color:var(--text);font:15px/1.45 system-ui,sans-serif}
h1{margin:0;font-size:clamp(22px,5vw,32px);line-height:1.25;overflow-wrap:anywhere}h2{margin:32px 0 8px;font-size:19px}h3{margin:14px 0 4px;font-size:15px}p{margin:4px 0;color:var(--dim)}a{color:var(--accent)}
table{width:100%;border-collapse:collapse;font-size:14px;font-variant-numeric:tabular-nums}
th{color:var(--dim);font-weight:400;text-align:left}th,td{padding:4px 8px;border-bottom:1px solid var(--rule);vertical-align:top;white-space:pre-line}
.right{width:1%;text-align:right;white-space:nowrap}td{word-break:keep-all}section{overflow-x:auto}svg{width:100%}
details{border-top:1px solid var(--rule)}summary{padding:9px 0;font-weight:600;cursor:pointer}details[open]{padding-bottom:12px}
@media print{:root{--ground:#fff;--text:#000;--dim:#444;--rule:#ccc;--accent:#8a5200}nav{display:none}::details-content{content-visibility:visible}figure,tr{break-inside:avoid}h2,h3,summary{break-after:avoid}section{overflow:visible}}`;

/** Nothing, for no rows. */
export function table({ columns, rows }: { columns: TableColumn[]; rows: Content[][] }): Content {
  const align = (column: number): Markup => (columns[column].alignsRight ? markup` class="right"` : markup``);
  const head = columns.map(({ heading }, i) => markup`<th${align(i)}>${heading}</th>`);
  return (
    rows.length > 0 &&
    markup`<table><tr>${head}</tr>\n${rows.map((row) => markup`<tr>${row.map((cell, i) => markup`<td${align(i)}>${cell}</td>`)}</tr>\n`)}</table>`
  );
}

interface PageOptions {
  title: string;
  locale: Locale;
  /** Hotwash's own, never a pilot's text. */
  style: string;
  /** What it may do besides inline styles. */
  policy?: string;
}

/** A page that may fetch nothing. */
export const htmlPage = (
  { title, locale, style, policy = '' }: PageOptions,
  body: Content,
): Markup => markup`<!doctype html>
<html lang="${locale.language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${new Markup(`default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'unsafe-inline'${policy}`)}">
<title>${title}</title><style id="page-style">${new Markup(`${STYLE}\n${style}`)}</style>
${body}\n`;
