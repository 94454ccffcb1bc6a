<script setup lang="ts">
import { Box, X } from '@lucide/vue';
import { computed, ref } from 'vue';
import { typeName } from '#shared/replay/pilots';
import { fileName } from '#shared/units';
import IconButton from '../common/IconButton.vue';
import TeamMark from '../common/TeamMark.vue';
import { teamOf } from '#shared/replay/teams';
import { useCamera } from '../scene/camera-store';
import { useScenery } from '../scene/scenery-store';
import { useClock } from '../stores/clock';
import { useReplay } from '../stores/replay';
import { useShell } from '../stores/shell';
import PilotRow from './PilotRow.vue';

const shell = useShell();
const replays = useReplay();
const clock = useClock();
const scenery = useScenery();
const camera = useCamera();
const showGround = ref(false);

const teams = computed(() =>
  [0, 1, 2, 3]
    .map((iff) => ({ iff, pilots: replays.pilots.filter((pilot) => pilot.iff === iff) }))
    .filter(({ pilots }) => pilots.length),
);
</script>

<template>
  <nav aria-label="Roster">
    <section v-for="team in teams" :key="team.iff">
      <h3><TeamMark :of="team" /> {{ teamOf(team).name }}</h3>
      <PilotRow v-for="pilot in team.pilots" :key="pilot.key" :pilot="pilot" />
    </section>
    <p v-if="!teams.length" class="empty">{{ replays.loading ? 'Reading the flights…' : 'No aircraft' }}</p>
    <details v-if="replays.replay.ground.length" @toggle="showGround = $event.newState === 'open'">
      <summary>
        <h3>Ground objects · {{ replays.replay.ground.length }}</h3>
      </summary>
      <button
        v-for="object in showGround ? replays.replay.ground : []"
        :key="object.id"
        class="row"
        :aria-current="camera.subject === object"
        @click="clock.pick(object.id, $event)"
      >
        <TeamMark :of="object" /><span class="clipped">{{ object.name || typeName(object) }}</span>
      </button>
    </details>
    <section v-if="scenery.dropped.length">
      <h3>Scenery</h3>
      <div v-for="(mesh, i) in scenery.dropped" :key="i" class="mesh">
        <button class="row clipped" :title="mesh.model.warnings.join('\n')" @click="camera.show(mesh)">
          {{ fileName(mesh.file) }}
        </button>
        <IconButton :icon="Box" :label="`View ${fileName(mesh.file)}`" @click="shell.viewing = mesh" />
        <IconButton :icon="X" :label="`Remove ${fileName(mesh.file)}`" @click="scenery.remove(mesh)" />
      </div>
    </section>
  </nav>
</template>

<style scoped>
nav {
  overflow: hidden auto;
}
h3 {
  margin: 10px 10px 3px;
}
summary {
  margin: 10px 10px 3px;
  color: var(--dim);
  font-size: 11px;
  white-space: nowrap;
  cursor: pointer;
}
summary h3 {
  display: inline;
  margin: 0;
}
.mesh {
  display: flex;
}
</style>
