import { createPinia, defineStore, disposePinia, type Pinia, type SetupStoreDefinition } from 'pinia';
import { shallowRef } from 'vue';

/** The stores that belong to one document. They are made when first used, and disposed together. */
export interface ViewState {
  /** A key for components that hold any of these stores. */
  id: number;
  pinia: Pinia;
}

const appStores = createPinia();
let views = 0;

export const createViewState = (): ViewState => ({ id: views++, pinia: createPinia() });

export const disposeViewState = ({ pinia }: ViewState): void => disposePinia(pinia);

/** That of the document on show. */
export const currentView = shallowRef(createViewState());

type UseStore<Parts> = () => ReturnType<SetupStoreDefinition<string, Parts>>;

/** A store that lasts as long as the page. */
export function defineAppStore<Parts>(id: string, setup: () => Parts): UseStore<Parts> {
  const use = defineStore(id, setup);
  return () => use(appStores);
}

/** A store of which each document has its own. */
export function defineViewStore<Parts>(id: string, setup: () => Parts): UseStore<Parts> {
  const use = defineStore(id, setup);
  return () => use(currentView.value.pinia);
}
