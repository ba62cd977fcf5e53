import { t } from "../i18n";
import type { QrCode } from "../net/protocol";

/** Always black on white, which every scanner reads. */
export function Qr({ code: { size, path } }: { code: QrCode }) {
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t("qr")}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
