// What teaches, in a bundle that loads on demand. Only load.ts imports it.

import "../i18n/whole";

export { askForHint } from "./hint";
export { LessonPage } from "./LessonPage";
export { downloadRecord, openReview } from "./reviews";
