import { DEMO_IDS, type DemoId, type PaneSetup } from '../../grid/document.ts';

export function isDemo(name: unknown): name is DemoId {
  return DEMO_IDS.includes(name as DemoId);
}

/** The pane for an algorithm's id or a demo's. */
export function paneOf(id: string | null): PaneSetup {
  return isDemo(id) ? { algorithm: null, demo: id } : { algorithm: id };
}
