<script setup lang="ts">
import { TriangleAlert, X } from '@lucide/vue';
import { fileName } from '#shared/model/file-names';
import type { Message } from '#shared/model/message';
import { nameOfFiles } from '#shared/text/names';
import IconButton from '../common/IconButton.vue';
import { useHost } from '../host/host';
import { useReview } from '../scene/review-store';
import { useDocument } from '../stores/document';
import { useLoading } from '../stores/loading';
import { t, useSettings } from '../stores/settings';
import { useShell } from '../stores/shell';

const loading = useLoading();
const settings = useSettings();
const shell = useShell();
const host = useHost();

/** The file that a message leaves out, if it can be laid over this flight instead. */
const otherMatchIn = ({ code, values }: Message): string | undefined =>
  host.compare && code === 'merge.leftOut'
    ? useDocument().match.leftOut.find(({ file, isOtherMatch }) => isOtherMatch && fileName(file) === values?.file)
        ?.file
    : undefined;

function compare(problem: Message): void {
  void useReview().compareWith(otherMatchIn(problem) ?? '');
  shell.problems = shell.problems.filter((other) => other !== problem);
}
</script>

<template>
  <div class="messages">
    <div v-if="loading.pending" role="status">
      <span class="clipped">{{
        t('opening.file', { name: nameOfFiles(loading.pending.paths, settings.locale) })
      }}</span>
      <progress :value="loading.pending.progress" :aria-label="t('progress')" />
      <button class="outlined" @click="host.files?.cancelLoad()">{{ t('cancel') }}</button>
    </div>
    <div v-for="(problem, i) in shell.problems" :key="t(problem)" role="alert">
      <TriangleAlert :size="18" class="warning" />
      <span>{{ t(problem) }}</span>
      <button v-if="otherMatchIn(problem)" class="outlined" @click="compare(problem)">{{ t('compare.offer') }}</button>
      <IconButton :icon="X" :label="t('dismiss')" @click="shell.problems = shell.problems.toSpliced(i, 1)" />
    </div>
  </div>
</template>

<style scoped>
.messages {
  position: fixed;
  z-index: 10;
  top: 56px;
  left: 50%;
  display: grid;
  gap: 8px;
  max-width: 70vw;
  translate: -50%;
}
.messages > div {
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 8px 10px 8px 14px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--raised);
  box-shadow: 0 6px 24px rgb(0 0 0 / 45%);
}
[role='alert'] span {
  flex: 1;
  user-select: text;
}
</style>
