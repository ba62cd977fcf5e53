const PATHS = {
  back: "M15 5l-7 7 7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M12 4.5v1M12 11.5v1M12 18.5v1",
  slash: "M15 5L9 19",
  plus: "M12 5v14M5 12h14",
  send: "M4 4l17 8-17 8 3-8zM7 12h7",
  tick: "M5 13l4 4L19 7",
  clock: "M12 3a9 9 0 1 0 .01 0M12 7v5l3 2",
  smile: "M12 3a9 9 0 1 0 .01 0M8 14q4 4.5 8 0M9 9v1M15 9v1",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  cards: "M10 4h10v15H10zM10 6L3 8l4 13 7-2",
  hide: "M2 12q10-13 20 0-10 13-20 0M12 9.5a2.5 2.5 0 1 0 .01 0M4 20L20 4",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  bell: "M5 17h14l-2-3v-4a5 5 0 0 0-10 0v4zM10 20h4",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
};

export type IconName = keyof typeof PATHS;

/** Decoration, unless it has a label. */
export function Icon({ name, label }: { name: IconName; label?: string }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick(): unknown;
  expanded?: boolean;
}

export function IconButton({ icon, label, onClick, expanded }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-expanded={expanded}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
