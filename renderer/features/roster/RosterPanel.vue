<script setup lang="ts">
import { Box, X } from '@lucide/vue';
import { computed, ref } from 'vue';
import { fileName } from '#shared/model/file-names';
import { typeName } from '#shared/model/replay/pilots';
import IconButton from '../../common/IconButton.vue';
import TeamMark from '../../common/TeamMark.vue';
import { useCamera } from '../../scene/camera/camera-store';
import { useScenery } from '../../scene/scenery-store';
import { useDocument } from '../../stores/document';
import { useLoading } from '../../stores/loading';
import { useSelection } from '../../stores/selection';
import { t } from '../../stores/settings';
import { useShell } from '../../stores/shell';
import PilotRow from './PilotRow.vue';

const shell = useShell();
const doc = useDocument();
const selection = useSelection();
const scenery = useScenery();
const camera = useCamera();
const showGround = ref(false);

const teams = computed(() =>
  [0, 1, 2, 3]
    .map((iff) => ({ iff, pilots: doc.pilots.filter((pilot) => pilot.iff === iff) }))
    .filter(({ pilots }) => pilots.length),
);
</script>

<template>
  <nav :aria-label="t('roster.label')">
    <section v-for="team in teams" :key="team.iff">
      <h3><TeamMark :of="team" /> {{ doc.teamNames[team.iff] }}</h3>
      <PilotRow v-for="pilot in team.pilots" :key="pilot.key" :pilot="pilot" />
    </section>
    <p v-if="!teams.length" class="empty">{{ useLoading().pending ? t('roster.reading') : t('roster.empty') }}</p>
    <details v-if="doc.replay.ground.length" @toggle="showGround = $event.newState === 'open'">
      <summary>
        <h3>{{ t('roster.ground', { count: doc.replay.ground.length }) }}</h3>
      </summary>
      <button
        v-for="object in showGround ? doc.replay.ground : []"
        :key="object.id"
        class="row"
        :aria-current="selection.subject === object"
        @click="selection.pick(object.id, $event)"
      >
        <TeamMark :of="object" /><span class="clipped">{{ object.name || typeName(object) }}</span>
      </button>
    </details>
    <section v-if="scenery.dropped.length">
      <h3>{{ t('roster.scenery') }}</h3>
      <div v-for="(mesh, i) in scenery.dropped" :key="i" class="mesh">
        <button
          class="row clipped"
          :title="mesh.model.warnings.map((warning) => t(warning)).join('\n')"
          @click="camera.show(mesh)"
        >
          {{ fileName(mesh.file) }}
        </button>
        <IconButton
          :icon="Box"
          :label="t('roster.view', { file: fileName(mesh.file) })"
          @click="shell.viewing = mesh"
        />
        <IconButton
          :icon="X"
          :label="t('roster.remove', { file: fileName(mesh.file) })"
          @click="scenery.remove(mesh)"
        />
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
