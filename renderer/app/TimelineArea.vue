<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import TimelinePanel from '../features/timeline/TimelinePanel.vue';
import { useCoach } from '../stores/coach';

const WeatherCharts = defineAsyncComponent(() => import('../features/weather/WeatherCharts.vue'));
const FlightCharts = defineAsyncComponent(() => import('../features/flight/FlightCharts.vue'));
const PairCharts = defineAsyncComponent(() => import('../features/flight/PairCharts.vue'));
const FormationCharts = defineAsyncComponent(() => import('../features/formation/FormationCharts.vue'));

const formation = computed(() => useCoach().formation);
</script>

<template>
  <TimelinePanel>
    <template #weather><WeatherCharts /></template>
    <template #flight><FlightCharts /></template>
    <template #pair><FormationCharts v-if="formation" :report="formation" /><PairCharts v-else /></template>
  </TimelinePanel>
</template>
