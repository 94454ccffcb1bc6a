import { reactive, ref } from 'vue';
import { scoresOf } from '#shared/analysis/scores';
import type { ExportRequest, PageChoices } from '#shared/ipc/exports';
import { causeOf } from '#shared/model/errors';
import { isRecorded, type Bookmark } from '#shared/notes/entries';
import { chatSummary } from '#shared/text/chat-summary';
import { describeResult } from '#shared/text/story';
import { useHost } from '../../host/host';
import { defineAppStore } from '../../stores/define';
import { useDocument } from '../../stores/document';
import { usePlayback } from '../../stores/playback';
import { useSelection } from '../../stores/selection';
import { useSettings } from '../../stores/settings';
import { useShell } from '../../stores/shell';
import type { Span } from '../../stores/visible-range';
import { saveClip, type ClipFormat } from './clips';
import { agendaPicture, copyPicture, savePng, viewPicture } from './pictures';
import { scoreboardPicture } from './scoreboard-picture';

/** Shows each bookmark in turn, for as long as `visit` returns true. */
export type VisitAgenda = (visit: (note: Bookmark, place: number, count: number) => Promise<boolean>) => Promise<void>;

/** Later items of a page's agenda get a map, which takes less room. */
const MOST_PICTURES = 20;

/** One export at a time, with its progress and its result. */
export const useExport = defineAppStore('export', () => {
  const host = useHost().exports;
  const shell = useShell();
  /** Null while nothing is being written. */
  const progress = ref<number | null>(null);
  const saved = ref<string | null>(null);
  const isCopied = ref(false);
  const page = reactive({ withPlayer: true, withChat: false, withAddOns: false });
  const clipFormat = reactive<ClipFormat>({ height: 720, rate: 30, megabytes: 10 });
  let cancelled = false;

  async function run(work: () => Promise<string | null>): Promise<void> {
    progress.value = 0;
    saved.value = null;
    cancelled = isCopied.value = false;
    try {
      const name = await work();
      saved.value = cancelled ? null : name;
    } catch (error) {
      shell.sheet = null;
      shell.report(causeOf(error));
    } finally {
      progress.value = null;
    }
  }

  /** At the present playback speed, so slow motion is kept. */
  async function clip([from, to]: Span, caption: string): Promise<string | null> {
    const playback = usePlayback();
    const selection = useSelection();
    const { time, speed } = playback;
    const frames = Math.max(1, Math.round(((to - from) / speed) * clipFormat.rate));
    playback.play(0);
    selection.heldAt = (from + to) / 2;
    function prepare(frame: number): boolean {
      playback.time = from + (frame * speed) / clipFormat.rate;
      progress.value = frame / frames;
      return !cancelled;
    }
    return saveClip({ ...clipFormat, frames, caption: caption.trim() || null, prepare }).finally(() => {
      selection.heldAt = null;
      playback.seek(time);
    });
  }

  async function file(request: Omit<ExportRequest, 'page'>, visitAgenda: VisitAgenda): Promise<string | null> {
    const pictures: PageChoices['pictures'] = [];
    if (request.format === 'html')
      await visitAgenda(async (note, place, count) => {
        const picture = isRecorded({ start: request.from, end: request.to }, note) && (await agendaPicture());
        if (picture) pictures.push([note.id, picture]);
        progress.value = place / count;
        return !cancelled && pictures.length < MOST_PICTURES;
      });
    return (!cancelled && (await host?.export({ ...request, page: { ...page, pictures } }))) || null;
  }

  async function copy(what: 'summary' | 'scoreboard' | 'view'): Promise<null> {
    const { replay, debrief, story, details, teamNames, name } = useDocument();
    const { locale } = useSettings();
    const heading = [details.title || replay.title || replay.field?.name.replaceAll('_', ' ') || name, details.date]
      .filter(Boolean)
      .join(' · ');
    const scores = debrief && scoresOf(replay, debrief);
    if (what === 'view') await copyPicture(await viewPicture());
    else if (!scores || !story) return null;
    else if (what === 'summary')
      await navigator.clipboard.writeText(chatSummary({ heading, replay, story, scores, teamNames }, locale));
    else await copyPicture(scoreboardPicture(heading, describeResult(story, teamNames, locale), scores, teamNames));
    isCopied.value = true;
    return null;
  }

  function cancel(): void {
    cancelled = true;
    void host?.cancelExport();
  }

  return {
    progress,
    saved,
    cancel,
    isCopied,
    page,
    clipFormat,
    file: (...values: Parameters<typeof file>) => run(() => file(...values)),
    png: () => run(savePng),
    clip: (...values: Parameters<typeof clip>) => run(() => clip(...values)),
    copy: (...values: Parameters<typeof copy>) => run(() => copy(...values)),
  };
});
