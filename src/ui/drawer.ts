import { signal } from '@preact/signals';

export type Drawer = 'settings' | 'inspector';

/** On a small screen the side panel's parts are shown one at a time, below the map. */
export const drawer = signal<Drawer | null>(null);

export function toggleDrawer(name: Drawer): void {
  drawer.value = drawer.value === name ? null : name;
}
