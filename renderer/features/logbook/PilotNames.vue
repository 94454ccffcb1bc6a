<script setup lang="ts">
import { Split } from '@lucide/vue';
import { computed, ref } from 'vue';
import { joining, peopleIn, splitting, type Person } from '#shared/logbook/people';
import type { PilotNames } from '#shared/model/replay/pilot-names';
import { personName } from '#shared/text/logbook';
import IconButton from '../../common/IconButton.vue';
import { useHost } from '../../host/host';
import { useLogbook } from '../../stores/logbook';
import { t, useSettings } from '../../stores/settings';

const props = defineProps<{ person: Person }>();
const logbook = useLogbook();
const settings = useSettings();
const typed = ref('');
/** More spellings than this are folded away, until asked for. */
const FEW_ALIASES = 5;
const isUnfolded = ref(false);
const aliases = computed(() => props.person.aliases.slice(0, isUnfolded.value ? undefined : FEW_ALIASES));

/** The card stays on whoever then has this spelling. */
function change(names: PilotNames, alias: string | undefined): void {
  logbook.settings = { ...logbook.settings, names };
  logbook.chosenName =
    peopleIn(logbook.matches, names).find(({ aliases }) => aliases.some((one) => one === alias))?.name ?? null;
  void useHost().logbook?.setPilotNames(names);
}

function join(): void {
  const name = typed.value.trim();
  typed.value = '';
  if (name) change(joining(logbook.settings.names, logbook.people, props.person, name), props.person.aliases[0]);
}

const split = (alias: string): void =>
  change(
    splitting(logbook.settings.names, logbook.people, props.person, alias),
    props.person.aliases.find((other) => other !== alias) ?? alias,
  );
</script>

<template>
  <div class="names">
    <template v-if="person.aliases.length > 1 || person.name !== person.aliases[0]">
      <span class="dim">{{ t('logbook.flewAs') }}</span>
      <span v-for="alias in aliases" :key="alias" class="alias">
        {{ personName(alias, settings.locale) }}
        <IconButton
          :icon="Split"
          :label="t('logbook.split', { name: personName(alias, settings.locale) })"
          @click="split(alias)"
        />
      </span>
      <button v-if="aliases.length < person.aliases.length" @click="isUnfolded = true">
        {{ t('report.more', { count: person.aliases.length - aliases.length }) }}
      </button>
    </template>
    <form @submit.prevent="join">
      <input
        v-model="typed"
        list="logbook-people"
        maxlength="200"
        :placeholder="t('logbook.joinHint')"
        :aria-label="t('logbook.joinHint')"
      />
      <datalist id="logbook-people">
        <option
          v-for="{ name } in logbook.people.filter((other) => other.name && other !== person)"
          :key="name"
          :value="name"
        />
      </datalist>
      <button class="outlined" :disabled="!typed.trim()">{{ t('logbook.join') }}</button>
    </form>
  </div>
</template>

<style scoped>
.names,
form {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px;
}

.alias {
  display: flex;
  align-items: center;
  padding-left: 8px;
  border-radius: 5px;
  background: var(--raised);
}

input {
  width: 260px;
}
</style>
