<script setup lang="ts">
import type { Fact } from '#shared/text/coach';

defineProps<{ facts: Fact[] }>();
</script>

<template>
  <table>
    <tbody>
      <tr v-for="[name, value] in facts" :key="name">
        <th>{{ name }}</th>
        <td>{{ value }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
td {
  white-space: normal;
}

th {
  vertical-align: top;
}
</style>
