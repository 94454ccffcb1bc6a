<script setup lang="ts">
import { useDocument } from '../stores/document';
import { t } from '../stores/settings';

const doc = useDocument();
</script>

<template>
  <p class="empty">{{ doc.analysisFailed ? t('tab.failed') : t('tab.analysing') }}</p>
</template>
