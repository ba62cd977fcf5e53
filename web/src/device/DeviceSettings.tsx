import { t } from "../i18n";

export function DeviceSettings() {
  return isSecureContext ? null : <p>{t("install.needs_https")}</p>;
}
