import { ref } from 'vue';
import { defineViewStore } from '../stores/define';
import { useShell } from '../stores/shell';
import type { Highlight } from './highlights';
import { useReview } from './review-store';

/** The caption of the next clip. With none, it gets no bar along its foot. */
export const useClip = defineViewStore('clip', () => {
  const caption = ref('');

  /** Opens the export sheet on the loop and the camera as they now are. */
  function offer(text: string): void {
    caption.value = text;
    useShell().sheet = 'clip';
  }

  function clipOf(highlight: Highlight): void {
    useReview().playHighlight(highlight);
    offer(highlight.caption);
  }

  return { caption, offer, clipOf };
});
