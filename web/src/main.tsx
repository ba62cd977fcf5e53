import { restoreLanguage } from "./i18n";

restoreLanguage();
