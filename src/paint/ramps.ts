/** From the lowest cost to the highest. Lightness falls all the way, so the order survives any colour blindness. */
export const HEAT_STOPS: readonly string[] = ['#e3f6f5', '#7fcbd9', '#3f7fc8', '#4b2c8f'];

/** For cells examined once, twice, 4, 8, and 16 or more times. */
export const VISIT_STOPS: readonly string[] = ['#ece7f5', '#d3b3e0', '#c071be', '#92348f', '#4f1158'];

/** Tell panes apart in charts and overlaid paths. White text reads on each. */
export const PANE_COLOURS: readonly string[] = ['#c4530a', '#1c72c9', '#12825f', '#b93f91'];
